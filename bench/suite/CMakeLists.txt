add_library(floe-kernels STATIC kernels.c)
floe_configure(floe-kernels)
target_link_libraries(floe-kernels PUBLIC floe-bench floe-gbench)
