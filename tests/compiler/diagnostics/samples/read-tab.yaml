extends: ../support/base.yaml
state:
	more: { type: cell }
# tab-indent: spaces
