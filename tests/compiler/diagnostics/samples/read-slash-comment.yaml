extends: ../support/base.yaml
about: |
  // Text may start so, as may a link: https://example.com
name: Before // after
// Who plays
#~ slash-comment
seats: [a, b]
