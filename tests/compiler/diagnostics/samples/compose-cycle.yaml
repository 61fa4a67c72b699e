extends: ./compose-cycle.yaml
#        ^^^^^^^^^^^^^^^^^^^^ extends-cycle
