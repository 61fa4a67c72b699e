extends: ./base.yaml
name: '</title></script><img src=x onerror="throw 1">'
about: '<!--<script>throw 2</script>'
voice:
  start: '<img src=x onerror="throw 3"> begins.'
