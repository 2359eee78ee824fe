  - source: {path}
    language: {language}
    time: {seconds}
    memory: {kibibytes}
    expect: AC
