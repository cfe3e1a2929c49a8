floe_add_tests(core floe-testing
    check_test.c dominoes_solver_test.c penguins_solver_test.c read_test.c)
