add_library(starhop_engine
  fen.cpp
  floods.cpp
  jump_gains.cpp
  long_floods.cpp
  movegen.cpp
  notation.cpp
  opening_maker.cpp
  other_seating.cpp
  perft.cpp
  pgn_comment.cpp
  pgn_notes.cpp
  pgn_reader.cpp
  pgn_scanner.cpp
  pgn_tag.cpp
  pgn_word.cpp
  pgn_writer.cpp
  position.cpp
  position_finishes.cpp
  record.cpp
  refusal.cpp
  review/summary.cpp
  route.cpp
  rules.cpp
  seating.cpp
  text_reader.cpp
  typography.cpp
  vector_target.cpp
)
target_include_directories(starhop_engine SYSTEM PRIVATE ${STARHOP_UTFCPP})
target_link_libraries(starhop_engine
  PUBLIC starhop_base
  PRIVATE absl::cord starhop_vectors Threads::Threads)

if(STARHOP_TOOLS)
  add_library(starhop_text_decoder text_decoder.cpp)
  target_link_libraries(starhop_text_decoder PUBLIC starhop_engine PRIVATE ICU::uc)
endif()

# Highway with the same targets for every user. Our kernels assume vectors of a fixed size.
add_library(starhop_vectors INTERFACE)
if(STARHOP_OWN_DISPATCH)
  target_sources(starhop_engine PRIVATE static_dispatch.cpp)
  target_include_directories(starhop_vectors INTERFACE
    $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)
else()
  target_link_libraries(starhop_vectors INTERFACE hwy::hwy)
endif()
target_compile_definitions(starhop_vectors INTERFACE
  HWY_WANT_AVX3_DL
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
if(STARHOP_FUZZ)
  # The fuzzers are for the parsers, and each instrumented target takes minutes to compile.
  target_compile_definitions(starhop_vectors INTERFACE HWY_COMPILE_ONLY_SCALAR)
endif()

starhop_keep_apart(floods.cpp jump_gains.cpp long_floods.cpp)
