target_sources(floe PRIVATE check.c maze.c puzzle.c read.c textbook.c tuned.c write.c)
