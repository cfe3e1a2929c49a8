target_sources(floe PRIVATE
    board.c bound.c check.c describe.c draw.c graph.c pack_row.c plan.c puzzle.c read.c
    route.c textbook.c tuned.c write.c)
