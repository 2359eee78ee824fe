pid: {name}
title: "{title}"
tag: []
