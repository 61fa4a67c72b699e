extends: ../support/base.yaml
name: Caf�
#        ^ bad-encoding: UTF-8
