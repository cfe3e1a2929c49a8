target_sources(floe-gen PRIVATE adversarial.c)
