extends: ./base.yaml
