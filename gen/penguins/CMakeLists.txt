# A generated source can only belong to a target of this folder.
add_library(floe-records OBJECT)
floe_configure(floe-records)
target_link_libraries(floe-records PRIVATE floe-support)
floe_embed(floe-records FLOE_RECORD_STEPS ${PROJECT_SOURCE_DIR}/results/records/penguins-steps.in)
floe_embed(floe-records FLOE_RECORD_STATES ${PROJECT_SOURCE_DIR}/results/records/penguins-states.in)
floe_embed(floe-records FLOE_RECORD_SEARCHED
    ${PROJECT_SOURCE_DIR}/results/records/penguins-searched.in)
target_sources(floe-gen PRIVATE $<TARGET_OBJECTS:floe-records>)

floe_add_tests(hunt "floe-gen;floe-testing"
    tests/adversarial_test.c tests/crowded_test.c tests/hunt_test.c tests/plain_search.c
    tests/records_test.c)
