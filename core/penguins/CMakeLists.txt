target_sources(floe PRIVATE
    chart.c check.c describe.c draw.c expand.c maze.c narrow.c puzzle.c read.c states.c sweep.c
    textbook.c tuned.c write.c)
