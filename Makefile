# make            build/sudoku and build/libsudoku.a; needs only a C compiler
# make test       the tests, under the address and undefined-behaviour sanitizers
# docs/development.md describes the other targets.

PLATFORM ?= posix
BUILD ?= build
OBJECTS ?= $(BUILD)/objects
CFLAGS ?= -O2
PREFIX ?= /usr/local
OBJCOPY ?= $(or $(shell $(CC) -print-prog-name=objcopy 2>/dev/null),objcopy)
VERSION := $(shell sed -n 's/.*SUDOKU_VERSION "\(.*\)"/\1/p' include/sudoku.h)

WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wformat=2 -Wundef -Wvla
COMPILE := $(CC) -std=c11 -Iinclude -Isrc $(WARNINGS) $(if $(ASSERTIONS),,-DNDEBUG) $(CPPFLAGS) $(CFLAGS)
THREADS := $(if $(filter posix,$(PLATFORM)),-pthread)
LINK := $(CC) $(CFLAGS) $(LDFLAGS) $(THREADS)
AVX2 := $(if $(filter x86_64% amd64%,$(shell $(CC) -dumpmachine 2>/dev/null)),-mavx2)

LIBRARY_SOURCES := $(sort $(filter-out src/cli/%,$(shell find src -name '*.c')))
CLI_SOURCES := $(sort $(shell find src/cli -name '*.c' -not -path '*/platform/*')) src/cli/platform/$(PLATFORM).c
SUPPORT_SOURCES := $(wildcard tests/support/*.c)
TEST_SOURCES := $(sort $(shell find tests -name 'test_*.c'))
BENCH_SOURCES := $(wildcard tests/bench/*.c)
ALL_CODE := $(shell find include src tests -name '*.[ch]' -not -path 'tests/fixtures/*' | sort)

objects = $(patsubst %.c,$(OBJECTS)/%.o,$(1))
LIBRARY_OBJECTS := $(call objects,$(LIBRARY_SOURCES))
TEST_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(TEST_SOURCES))
BENCH_PROGRAMS := $(patsubst tests/%.c,$(BUILD)/%,$(BENCH_SOURCES))

.PHONY: all install uninstall dist clean deps test run-tests test-threads test-iso test-builds test-emulated check-data bench bench-tools fuzz \
	lint lint-format lint-includes lint-warnings format FORCE
.SECONDARY:
.DELETE_ON_ERROR:

all: $(BUILD)/sudoku $(BUILD)/libsudoku.a

$(BUILD)/sudoku: $(call objects,$(CLI_SOURCES)) $(LIBRARY_OBJECTS) $(BUILD)/settings
	$(LINK) $(filter %.o,$^) -o $@

# As one object, so that all names but the public ones can be hidden from the user's program. The
# flags left out would pull their run-time libraries into it.
$(BUILD)/libsudoku.a: $(LIBRARY_OBJECTS)
	$(CC) $(filter-out -fsanitize% --coverage -flto%,$(CFLAGS)) -r -nostdlib $^ -o $(BUILD)/sudoku.o
	$(OBJCOPY) -w -G 'sudoku_*' $(BUILD)/sudoku.o || echo 'The internal names stay visible.'
	rm -f $@
	$(AR) rcs $@ $(BUILD)/sudoku.o

$(OBJECTS)/%.o: %.c $(OBJECTS)/settings
	@mkdir -p $(@D)
	$(COMPILE) $(FILE_FLAGS) $(NO_LTO) -MD -c $< -o $@

# A header that has been removed is no error.
%.h: ;

# Names can be hidden only in machine code.
$(LIBRARY_OBJECTS): NO_LTO := $(if $(filter -flto%,$(CFLAGS)),-fno-lto)

# GCC would rearrange the sweep's short trees of ANDs and ORs into long chains, which run slower.
KEEP_TREES = $(shell $(CC) -Werror -fno-tree-reassoc -E - </dev/null >/dev/null 2>&1 && \
	echo -fno-tree-reassoc)
$(OBJECTS)/src/solve/lanes/isa/portable.o: FILE_FLAGS = $(KEEP_TREES)
$(OBJECTS)/src/solve/lanes/isa/avx2.o: FILE_FLAGS = $(KEEP_TREES) $(AVX2)
$(OBJECTS)/src/cli/platform/posix.o: FILE_FLAGS := $(THREADS)
TEST_FLAGS := -Itests -D_XOPEN_SOURCE=700
$(OBJECTS)/tests/%.o: FILE_FLAGS := $(TEST_FLAGS)

# Each is rewritten only when the settings change, so that what depends on it is then made again.
$(OBJECTS)/settings: SETTINGS = $(COMPILE)
$(BUILD)/settings: SETTINGS = $(LINK) $(PLATFORM)
$(OBJECTS)/settings $(BUILD)/settings: FORCE
	@mkdir -p $(@D)
	@echo '$(SETTINGS)' | cmp -s - $@ || echo '$(SETTINGS)' >$@

-include $(shell find $(OBJECTS) -name '*.d' 2>/dev/null)

# Installing

# Each is MODE:FILE:PLACE, below the prefix.
INSTALLED := 755:$(BUILD)/sudoku:bin/sudoku \
	644:$(BUILD)/libsudoku.a:lib/libsudoku.a \
	644:$(BUILD)/sudoku.pc:lib/pkgconfig/sudoku.pc \
	644:include/sudoku.h:include/sudoku.h \
	644:docs/man/sudoku.1:share/man/man1/sudoku.1 \
	644:src/cli/options/completions/sudoku.bash:share/bash-completion/completions/sudoku \
	644:src/cli/options/completions/sudoku.zsh:share/zsh/site-functions/_sudoku \
	644:src/cli/options/completions/sudoku.fish:share/fish/vendor_completions.d/sudoku.fish
part = $(word $(1),$(subst :, ,$(2)))

# A shell may leave the tilde of PREFIX=~/.local as it is, and pkg-config needs a full path.
FULL_PREFIX := $(if $(filter ~/%,$(PREFIX)),$(HOME)$(PREFIX:~%=%),$(if $(filter /%,$(PREFIX)/),,$(CURDIR)/)$(PREFIX))
ROOT := $(DESTDIR)$(FULL_PREFIX)

install: all $(BUILD)/sudoku.pc
	umask 022 $(foreach entry,$(INSTALLED),&& mkdir -p '$(ROOT)/$(dir $(call part,3,$(entry)))' && \
		install -m $(call part,1,$(entry)) $(call part,2,$(entry)) '$(ROOT)/$(call part,3,$(entry))')

uninstall:
	rm -f $(foreach entry,$(INSTALLED),'$(ROOT)/$(call part,3,$(entry))')

$(BUILD)/sudoku.pc: FORCE
	@mkdir -p $(@D) && rm -f $@
	@printf '%s\n' 'prefix=$(FULL_PREFIX)' '' 'Name: sudoku' \
		'Description: Solves, rates and generates 9x9 sudoku' 'Version: $(VERSION)' \
		'Cflags: -I"$${prefix}/include"' 'Libs: -L"$${prefix}/lib" -lsudoku' >$@

DISTRIBUTED := Makefile README.md LICENSE src include tests puzzles docs .ci .clang-format .clang-tidy

dist:
	rm -rf $(BUILD)/sudoku-$(VERSION)
	mkdir -p $(BUILD)/sudoku-$(VERSION)
	cp -R $(DISTRIBUTED) $(BUILD)/sudoku-$(VERSION)
	cd $(BUILD) && tar -czf sudoku-$(VERSION).tar.gz sudoku-$(VERSION) && rm -r sudoku-$(VERSION)

clean:
	rm -rf $(BUILD)

# Tests

SUDO := $(if $(filter 0,$(shell id -u)),,sudo)
SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all

deps:
	@{ printf '#include <%s.h>\n' stdarg stddef stdint setjmp cmocka | $(CC) -E - && \
		command -v pkg-config; } >/dev/null 2>&1 || \
		{ $(SUDO) apt-get update && $(SUDO) apt-get install -y libcmocka-dev pkg-config; }

test:
	@$(MAKE) -k --no-print-directory BUILD=$(BUILD)/test ASSERTIONS=1 CFLAGS='-O1 -g $(SANITIZE)' run-tests

test-threads:
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/threads ASSERTIONS=1 CFLAGS='-O1 -g -fsanitize=thread' \
		TEST_SOURCES='tests/cli/test_pipeline.c tests/api/test_api.c' run-tests

test-iso:
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/iso OBJECTS=$(BUILD)/test/objects \
		ASSERTIONS=1 CFLAGS='-O1 -g $(SANITIZE)' PLATFORM=iso \
		TEST_SOURCES='$(addprefix tests/cli/test_,commands.c output.c generating.c)' run-tests

test-builds: $(BUILD)/sudoku dist
	+tests/check-builds.sh $< $(BUILD)/sudoku-$(VERSION).tar.gz

# On x86-64: NEON, and a processor without AVX2.
test-emulated: $(BUILD)/sudoku
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/arm CC=aarch64-linux-gnu-gcc LDFLAGS=-static \
		CFLAGS='-O2 -Werror' $(BUILD)/arm/sudoku
	tests/check-same.sh $< portable qemu-aarch64 $(BUILD)/arm/sudoku
	tests/check-same.sh $< portable qemu-x86_64 -cpu Nehalem $<

# The tests run an installed copy, and compile the docs' example against it.
TEST_RUNS := $(addsuffix .run,$(TEST_PROGRAMS))
.PHONY: install-for-tests $(TEST_RUNS)

run-tests: $(TEST_RUNS)

install-for-tests: all
	@$(MAKE) -s install DESTDIR= PREFIX='$(abspath $(BUILD))/installed'

$(TEST_RUNS): %.run: % install-for-tests
	@PROGRAM_DIRECTORY='$(abspath $(BUILD))/installed/bin' PLATFORM=$(PLATFORM) \
		COMPILER='$(CC) $(CFLAGS) $(LDFLAGS)' $<

$(BUILD)/tests/%: $(call objects,tests/%.c $(SUPPORT_SOURCES)) $(LIBRARY_OBJECTS)
	@mkdir -p $(@D)
	$(LINK) $^ -lcmocka -pthread -o $@

check-data: $(BUILD)/sudoku
	tests/check-data.sh $(BUILD)/sudoku '$(DATA)'

# Benchmarks and fuzzing

ROUNDS ?= 9
SHUFFLE ?= 0
OPTIONS ?= -j1

bench-tools: $(BUILD)/sudoku $(BENCH_PROGRAMS)

bench: bench-tools
	@BUILD='$(BUILD)' DATA='$(or $(DATA),puzzles)' PEER='$(PEER)' ROUNDS='$(ROUNDS)' \
		SHUFFLE='$(SHUFFLE)' OPTIONS='$(OPTIONS)' tests/bench/run.sh

$(BUILD)/bench/%: $(call objects,tests/bench/%.c tests/support/random.c) $(LIBRARY_OBJECTS)
	@mkdir -p $(@D)
	$(LINK) $^ -o $@

FUZZ_SECONDS ?= 60

fuzz:
	@$(MAKE) --no-print-directory CC=clang BUILD=$(BUILD)/fuzz \
		ASSERTIONS=1 CFLAGS='-O1 -g $(SANITIZE) -fsanitize=fuzzer-no-link' $(BUILD)/fuzz/fuzz_reader
	@mkdir -p $(BUILD)/fuzz/corpus
	$(BUILD)/fuzz/fuzz_reader -max_total_time=$(FUZZ_SECONDS) -max_len=16384 -timeout=5 \
		-artifact_prefix=$(BUILD)/fuzz/ $(BUILD)/fuzz/corpus tests/fixtures/accept tests/fixtures/reject

$(BUILD)/fuzz_reader: $(call objects,tests/fuzz/fuzz_reader.c tests/support/transcript.c tests/support/random.c \
		src/solve/propagate.c src/solve/backtrack.c $(wildcard src/board/*.c src/base/*.c src/read/*.c src/write/*.c))
	$(LINK) -fsanitize=fuzzer $^ -o $@

# Lint

TIDY_TARGETS := $(addprefix tidy-,$(filter %.c,$(ALL_CODE)))
.PHONY: $(TIDY_TARGETS)

lint: lint-format lint-includes lint-warnings $(TIDY_TARGETS)

lint-format:
	clang-format --dry-run --Werror $(ALL_CODE)

# Each folder of src, and the others that it may include.
LAYERS := board: text:board solve:board logic:board generate:board,solve,logic \
	explain:board,text,logic api:board,text,solve,logic,generate

lint-includes:
	@for layer in $(LAYERS); do \
		if grep -rn '#include ".*/' src/$${layer%:*} | grep -vE "\"($$(echo $$layer | tr :, '||' | sed 's/|$$//'))/"; \
		then exit 1; fi; \
	done

lint-warnings:
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/lint CFLAGS='$(CFLAGS) -Werror' \
		$(patsubst %.c,$(BUILD)/lint/objects/%.o,$(filter src/%.c,$(ALL_CODE)))

$(TIDY_TARGETS): tidy-%:
	clang-tidy --quiet $* -- $(TIDY_FLAGS) -std=c11 -Iinclude -Isrc $(WARNINGS) \
		$(if $(filter tests/%,$*),$(TEST_FLAGS)) $(if $(filter %/avx2.c,$*),$(AVX2))

format:
	clang-format -i $(ALL_CODE)
