floe_add_tests(core floe-testing penguins_solver_test.c)
