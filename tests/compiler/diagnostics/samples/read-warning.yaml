%FUTURE 1
#~~~~~~~~ yaml-warning
---
extends: ../support/base.yaml
