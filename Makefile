# A thin front for CMake. Build noise goes to stderr and stdin is left alone, so that
# `echo 'go movetime 500' | make -s run` works.

ENGINE_LIBRARIES := libabsl-dev libhwy-dev libboost-program-options-dev
ENGINE_PACKAGES := g++ cmake ninja-build libutfcpp-dev $(ENGINE_LIBRARIES)
TOOL_PACKAGES := $(ENGINE_PACKAGES) libeigen3-dev libicu-dev nlohmann-json3-dev
# Node need not be Debian's.
NODE_PACKAGES := $(if $(shell command -v node),,nodejs) \
	$(if $(shell command -v npm),,npm ca-certificates)
GUI_PACKAGES := $(TOOL_PACKAGES) libsqlite3-dev liburiparser-dev $(NODE_PACKAGES)
PYTHON_PACKAGES := $(ENGINE_PACKAGES) python3-dev python3-wheel pybind11-dev
BENCH_PACKAGES := $(TOOL_PACKAGES) libgtest-dev libgmock-dev libbenchmark-dev
DEB_PACKAGES := $(GUI_PACKAGES) dpkg-dev file
TEST_PACKAGES := $(sort $(DEB_PACKAGES) $(BENCH_PACKAGES)) pkgconf \
	$(if $(STARHOP_CHROMIUM),,chromium-headless-shell)

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=
PREFIX ?= /usr/local
PYTHON ?= /usr/bin/python3
# EMSCRIPTEN=folder names your own, where emcmake is.
WITH_EMSCRIPTEN := $(if $(EMSCRIPTEN),env PATH="$(EMSCRIPTEN):$$PATH",scripts/with-conda emscripten)

# $(call build,PACKAGES,TARGET[,PRESET]). CMake configures whichever parts have their libraries.
build = { scripts/install-packages $(1) && cmake --preset $(or $(3),release) --log-level=WARNING \
	-DSTARHOP_EVALFILE="$(EMBEDDED)" $(CMAKE_FLAGS) >/dev/null && cmake --build build$(if $(3),-$(3)) -j $(JOBS) --target $(2); } \
	</dev/null >&2

.PHONY: all sources engine run play install deb static static-clang static-aarch64 test python \
	test-python wasm test-wasm site test-site windows test-windows browsers conda libcxx bench load soak fuzz starter match \
	clean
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
all: sources
	@$(call build,$(GUI_PACKAGES),programs)
endif

sources:
	@scripts/fetch-sources </dev/null || echo "Without them, libstarhop.so will need Abseil to run." >&2

engine:
	@$(call build,$(ENGINE_PACKAGES),starhop)

run: engine
	@build/starhop

# make play FLAGS='--host 0.0.0.0' passes flags to starhop-gui.
play:
	@$(call build,$(GUI_PACKAGES),starhop-gui)
	@exec build/starhop-gui $(FLAGS)

install: sources
	@$(call build,$(GUI_PACKAGES),programs)
	@cmake --install build --strip --prefix "$(PREFIX)"

deb: sources
	@$(call build,$(DEB_PACKAGES),programs)
	@cpack --config build/CPackConfig.cmake

# Each of these leaves the engine alone in build-TARGET/starhop.
static-clang: ENGINE_PACKAGES += clang
static-aarch64: ENGINE_PACKAGES += g++-aarch64-linux-gnu $(addsuffix :arm64,$(ENGINE_LIBRARIES))
static static-clang static-aarch64:
	@$(call build,$(ENGINE_PACKAGES),starhop,$@)
	@echo build-$@/starhop

test: sources
	@$(call build,$(TEST_PACKAGES),all)
	@ctest --preset release -j $(JOBS)

# Leaves the package in build/python/, with a wheel. PYTHON=path builds it for another Python.
python: override CMAKE_FLAGS += -DSTARHOP_PYTHON="$(PYTHON)"
python: sources
	@$(call build,$(PYTHON_PACKAGES),python)

test-python: python
	@$(call build,$(TOOL_PACKAGES) python3-numpy python3-pytest python3-venv git,starhop starhop-match)
	@tests/python/run "$(PYTHON)"

# Leave the npm package in build-wasm/package/, and the static site in build-wasm/site/.
wasm site:
	@{ scripts/install-packages cmake ninja-build $(NODE_PACKAGES) && scripts/fetch-sources cross && \
	  $(WITH_EMSCRIPTEN) emcmake cmake --preset wasm --log-level=WARNING $(CMAKE_FLAGS) && \
	  $(WITH_EMSCRIPTEN) cmake --build build-wasm -j $(JOBS) --target $(@:wasm=npm); } </dev/null >&2

test-wasm: wasm
	@$(call build,$(TEST_PACKAGES),web_test protocol_test)
	@tests/js/run

# FLAGS go to Playwright.
test-site: site
	@$(call build,$(TEST_PACKAGES) procps,web_test)
	@cd tests/web && STARHOP_HOST=site npx playwright test --workers $(JOBS) $(FLAGS)

# Leaves starhop.exe and starhop.dll in build-windows/.
windows:
	@scripts/fetch-sources cross boost </dev/null
	@$(call build,cmake ninja-build g++-mingw-w64-x86-64-posix,starhop starhop-tunable starhop_c,windows)

test-windows: windows
	@$(call build,$(TEST_PACKAGES) wine wine64,protocol_test c_test)
	@tests/windows/run

# Plays a whole game in Firefox and in WebKit, from the server and from the static site.
browsers: site
	@$(call build,$(TEST_PACKAGES) firefox-esr webkit2gtk-driver xvfb xauth,web_test)
	@scripts/test-browsers

# Builds and tests everything with conda-forge's current g++, CMake and libraries. TESTS=no only
# builds the programs.
conda:
	@scripts/install-packages $(filter nodejs npm ca-certificates chromium%,$(TEST_PACKAGES)) file
	@scripts/with-conda toolchain cmake --preset conda --log-level=WARNING -Werror=author $(CMAKE_FLAGS)
	@scripts/with-conda toolchain cmake --build build-conda -j $(JOBS) \
	  --target $(if $(filter no,$(TESTS)),programs,all)
	@[ "$(TESTS)" = no ] || scripts/with-conda toolchain ctest --preset conda -j $(JOBS)

# Compiles the engine with clang and libc++. Linking it takes Abseil and Boost built the same way.
libcxx:
	@scripts/with-conda toolchain cmake --preset libcxx --log-level=WARNING $(CMAKE_FLAGS)
	@scripts/with-conda toolchain cmake --build build-libcxx -j $(JOBS) --target starhop_server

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

# The starter bot of docs/bots.md, and the programs that check and rate it.
starter:
	@$(call build,$(TOOL_PACKAGES),starter starhop starhop-match)

# A short example: the engine against itself with a quarter of the nodes.
match:
	@$(call build,$(TOOL_PACKAGES),starhop starhop-match)
	build/starhop-match -engine cmd=build/starhop name=deep nodes=8000 \
	  -engine cmd=build/starhop name=shallow nodes=2000 -rounds 20 -concurrency $(JOBS) \
	  -pgnout file=build/match.pgn append=false -report file=build/match.html

clean:
	rm -rf build build-*/
