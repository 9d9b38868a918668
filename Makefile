# A thin front for CMake. Build noise goes to stderr and stdin is left alone, so that
# `echo 'go movetime 500' | make -s run` works.

ENGINE_LIBRARIES := libabsl-dev libhwy-dev libboost-program-options-dev
ENGINE_PACKAGES := g++ cmake ninja-build libutfcpp-dev $(ENGINE_LIBRARIES)
TOOL_PACKAGES := $(ENGINE_PACKAGES) libeigen3-dev libicu-dev nlohmann-json3-dev
# Node and Chromium need not be Debian's.
GUI_PACKAGES := $(TOOL_PACKAGES) libsqlite3-dev liburiparser-dev \
	$(if $(shell command -v node),,nodejs) $(if $(shell command -v npm),,npm ca-certificates)
BENCH_PACKAGES := $(TOOL_PACKAGES) libgtest-dev libgmock-dev libbenchmark-dev
DEB_PACKAGES := $(GUI_PACKAGES) dpkg-dev file
TEST_PACKAGES := $(sort $(DEB_PACKAGES) $(BENCH_PACKAGES)) \
	$(if $(or $(STARHOP_CHROMIUM),$(shell command -v chromium)),,chromium)

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=
PREFIX ?= /usr/local

# $(call build,PACKAGES,TARGET[,PRESET]). CMake configures whichever parts have their libraries.
build = { scripts/install-packages $(1) && cmake --preset $(or $(3),release) --log-level=WARNING \
	-DSTARHOP_EVALFILE="$(EMBEDDED)" $(CMAKE_FLAGS) >/dev/null && cmake --build build$(if $(3),-$(3)) -j $(JOBS) --target $(2); } \
	</dev/null >&2

.PHONY: all engine run play install deb static static-clang static-aarch64 test bench load soak \
	browsers fuzz match conda libcxx clean
.NOTPARALLEL:

# As OpenBench builds. The usual engine reads EVALFILE first, so that a bad file gets its message.
ifdef EXE
all: engine
ifdef EVALFILE
	@build/starhop --option "EvalFile=$(EVALFILE)" </dev/null
	@$(MAKE) --no-print-directory engine EMBEDDED="$$(realpath "$(EVALFILE)")"
endif
	@[ build/starhop -ef "$(EXE)" ] || install -D build/starhop "$(EXE)"
ifdef EVALFILE
	@[ build/starhop -ef "$(EXE)" ] || $(MAKE) --no-print-directory engine
endif
else ifdef EVALFILE
$(error EVALFILE needs EXE, the path for the engine that embeds it)
else
all:
	@$(call build,$(GUI_PACKAGES),programs)
endif

engine:
	@$(call build,$(ENGINE_PACKAGES),starhop)

run: engine
	@build/starhop

# make play FLAGS='--host 0.0.0.0' passes flags to starhop-gui.
play:
	@$(call build,$(GUI_PACKAGES),starhop-gui)
	@exec build/starhop-gui $(FLAGS)

install:
	@$(call build,$(GUI_PACKAGES),programs)
	@cmake --install build --strip --prefix "$(PREFIX)"

deb:
	@$(call build,$(DEB_PACKAGES),programs)
	@cpack --config build/CPackConfig.cmake

# Each of these leaves the engine alone in build-TARGET/starhop.
static-clang: ENGINE_PACKAGES += clang
static-aarch64: ENGINE_PACKAGES += g++-aarch64-linux-gnu $(addsuffix :arm64,$(ENGINE_LIBRARIES))
static static-clang static-aarch64:
	@$(call build,$(ENGINE_PACKAGES),starhop,$@)
	@echo build-$@/starhop

test:
	@$(call build,$(TEST_PACKAGES),all)
	@ctest --preset release -j $(JOBS)

# Plays a whole game in Firefox and in WebKit.
browsers:
	@$(call build,$(TEST_PACKAGES) firefox-esr webkit2gtk-driver xvfb xauth,web_test)
	@scripts/test-browsers

# Builds and tests everything with conda-forge's current g++, CMake and libraries. TESTS=no only
# builds.
conda:
	@scripts/install-packages $(filter nodejs npm ca-certificates chromium,$(TEST_PACKAGES)) file
	@scripts/with-conda cmake --preset conda --log-level=WARNING -Werror=author $(CMAKE_FLAGS)
	@scripts/with-conda cmake --build build-conda -j $(JOBS)
	@[ "$(TESTS)" = no ] || scripts/with-conda ctest --preset conda -j $(JOBS)

# Compiles the engine with clang and libc++. Linking it takes Abseil and Boost built the same way.
libcxx:
	@scripts/with-conda cmake --preset libcxx --log-level=WARNING $(CMAKE_FLAGS)
	@scripts/with-conda cmake --build build-libcxx -j $(JOBS) --target starhop_server

# make bench OTHER='path/to/engine' sets another UGI engine's figures beside ours.
bench:
	@$(call build,$(BENCH_PACKAGES),starhop speed_benchmark)
	@build/tests/benchmarks/speed_benchmark --engine build/starhop $(if $(OTHER),-- $(OTHER))

# Times 1,000 online rooms, and then kills their server 20 times.
load:
	@$(call build,$(sort $(GUI_PACKAGES) $(BENCH_PACKAGES)),load_benchmark)
	@build/tests/benchmarks/load_benchmark $(FLAGS)

# Plays 20,000 fast games under every kind of setting, and watches the engines' memory.
soak:
	@$(call build,$(BENCH_PACKAGES),soak)
	@build/tests/benchmarks/soak $(FLAGS)

# make fuzz FUZZERS='pgn room' FUZZ_SECONDS=60 runs just those two, for a minute each.
fuzz:
	@$(call build,$(sort $(GUI_PACKAGES) $(BENCH_PACKAGES)) clang libclang-rt-dev,fuzzers,fuzz)
	@scripts/fuzz $(or $(FUZZ_SECONDS),600) $(FUZZERS)

# A short example: the engine against itself with a quarter of the nodes.
match:
	@$(call build,$(TOOL_PACKAGES),starhop starhop-match)
	build/starhop-match -engine cmd=build/starhop name=deep nodes=8000 \
	  -engine cmd=build/starhop name=shallow nodes=2000 -rounds 20 -concurrency $(JOBS) \
	  -pgnout file=build/match.pgn append=false -report file=build/match.html

clean:
	rm -rf build build-*/
