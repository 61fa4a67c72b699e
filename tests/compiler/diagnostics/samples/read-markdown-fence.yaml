```yaml
#~~~~~~ markdown-fence
name: Pasted
```
