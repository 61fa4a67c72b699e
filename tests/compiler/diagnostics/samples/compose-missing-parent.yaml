extends: ./absent.yaml
#        ^^^^^^^^^^^^^ unreadable-file: no such file
