  - source: {path}
    language: {language}
    time: {seconds}
    memory: {kibibytes}
    expect: [AC, WA]
    cases: {{test}: WA}
