target_sources(floe-gen PRIVATE adversarial.c parents.c)
