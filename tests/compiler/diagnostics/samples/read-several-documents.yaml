extends: ../support/base.yaml
---
#~~ several-documents
name: Second
