target_sources(floe-gen PRIVATE adversarial.c hunt.c mutate.c parents.c retrace.c snake.c)
