# make            build/sudoku and build/libsudoku.a; needs only a C compiler
# make test       the tests, under the address and undefined-behaviour sanitizers
# make V=1        shows the commands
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
X86 := $(filter x86_64% amd64%,$(shell $(CC) -dumpmachine 2>/dev/null))
AVX2 := $(if $(X86),-mavx2 -mbmi -mbmi2)
AVX512 := $(if $(X86),$(AVX2) $(addprefix -mavx512,f bw vl vbmi bitalg))
isa_flags = $(if $(findstring /isa/avx2,$(1)),$(AVX2))$(if $(findstring /isa/avx512,$(1)),$(AVX512))

LIBRARY_SOURCES := $(sort $(filter-out src/cli/%,$(shell find src -name '*.c')))
CLI_SOURCES := $(sort $(shell find src/cli -name '*.c' -not -path '*/platform/*')) src/cli/platform/$(PLATFORM).c
SUPPORT_SOURCES := $(wildcard tests/support/*.c)
TESTS := $(sort $(shell find tests -name 'test_*.c' -o -name '*.t'))
BENCH_SOURCES := $(wildcard tests/bench/*.c)
ALL_CODE := $(shell find include src tests -name '*.[ch]' -not -path 'tests/fixtures/*' | sort)

objects = $(patsubst %.c,$(OBJECTS)/%.o,$(1))
LIBRARY_OBJECTS := $(call objects,$(LIBRARY_SOURCES))
BENCH_PROGRAMS := $(patsubst tests/%.c,$(BUILD)/%,$(BENCH_SOURCES))

# $(call show,VERB,FILE) goes in front of a command, and prints a short line in its place. $(QUIET)
# hides a command. V=1 shows the commands instead, and -s nothing.
SILENT := $(findstring s,$(firstword -$(MAKEFLAGS)))
QUIET := $(if $(filter 1,$(V)),,@)
show = $(if $(QUIET),@$(if $(SILENT),,printf '%-7s %s\n' $(1) '$(2)'; ))

.PHONY: all install uninstall dist clean deps test run-tests test-threads test-iso test-builds test-emulated check-data check-pdf bench bench-tools fuzz fuzz-font \
	lint lint-format lint-includes lint-warnings format man FORCE
.SECONDARY:
.DELETE_ON_ERROR:

all: $(BUILD)/sudoku $(BUILD)/libsudoku.a

$(BUILD)/sudoku: $(call objects,$(CLI_SOURCES)) $(LIBRARY_OBJECTS) $(BUILD)/settings
	$(call show,LINK,$@)$(LINK) $(filter %.o,$^) -o $@

# As one object, so that all names but the public ones can be hidden from the user's program. The
# flags left out would pull their run-time libraries into it.
$(BUILD)/libsudoku.a: $(LIBRARY_OBJECTS)
	$(QUIET)$(CC) $(filter-out -fsanitize% --coverage -flto%,$(CFLAGS)) -r -nostdlib $^ -o $(BUILD)/sudoku.o
	$(QUIET)$(OBJCOPY) -w -G 'sudoku_*' $(BUILD)/sudoku.o || echo 'The internal names stay visible.'
	$(QUIET)rm -f $@
	$(call show,AR,$@)$(AR) rcs $@ $(BUILD)/sudoku.o

$(OBJECTS)/%.o: %.c $(OBJECTS)/settings
	@mkdir -p $(@D)
	$(call show,CC,$<)$(COMPILE) $(FILE_FLAGS) $(NO_LTO) -MD -c $< -o $@

# A header that has been removed is no error.
%.h: ;

# Names can be hidden only in machine code.
$(LIBRARY_OBJECTS): NO_LTO := $(if $(filter -flto%,$(CFLAGS)),-fno-lto)

# GCC would rearrange the sweep's short trees of ANDs and ORs into long chains, which run slower.
KEEP_TREES = $(shell $(CC) -Werror -fno-tree-reassoc -E - </dev/null >/dev/null 2>&1 && \
	echo -fno-tree-reassoc)
# No call passes a vector, since all are inlined; so how that would be done is no matter.
$(OBJECTS)/src/solve/lanes/isa/%.o: FILE_FLAGS = $(KEEP_TREES) -Wno-psabi $(call isa_flags,$@)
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
	$(call show,INSTALL,$(ROOT))umask 022 $(foreach entry,$(INSTALLED),&& mkdir -p '$(ROOT)/$(dir $(call part,3,$(entry)))' && \
		install -m $(call part,1,$(entry)) $(call part,2,$(entry)) '$(ROOT)/$(call part,3,$(entry))')

uninstall:
	$(call show,REMOVE,$(ROOT))rm -f $(foreach entry,$(INSTALLED),'$(ROOT)/$(call part,3,$(entry))')

$(BUILD)/sudoku.pc: FORCE
	@mkdir -p $(@D) && rm -f $@
	@printf '%s\n' 'prefix=$(FULL_PREFIX)' '' 'Name: sudoku' \
		'Description: Solves, rates and generates 9x9 sudoku' 'Version: $(VERSION)' \
		'Cflags: -I"$${prefix}/include"' 'Libs: -L"$${prefix}/lib" -lsudoku' >$@

man: $(BUILD)/sudoku
	PATH='$(abspath $(BUILD))':"$$PATH" tests/docs/man-lists.sh docs/man/sudoku.1 >$(BUILD)/sudoku.1
	cp $(BUILD)/sudoku.1 docs/man/sudoku.1

DISTRIBUTED := Makefile README.md LICENSE src include tests puzzles docs .ci .clang-format .clang-tidy

dist:
	$(QUIET)rm -rf $(BUILD)/sudoku-$(VERSION)
	$(QUIET)mkdir -p $(BUILD)/sudoku-$(VERSION)
	$(QUIET)cp -R $(DISTRIBUTED) $(BUILD)/sudoku-$(VERSION)
	$(call show,TAR,$(BUILD)/sudoku-$(VERSION).tar.gz)cd $(BUILD) && \
		tar -czf sudoku-$(VERSION).tar.gz sudoku-$(VERSION) && rm -r sudoku-$(VERSION)

clean:
	rm -rf $(BUILD)

# Tests

SUDO := $(if $(filter 0,$(shell id -u)),,sudo)
SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all
THREAD_TESTS := tests/api tests/cli/commands/full.t tests/cli/run/threads.t tests/cli/run/streaming.t tests/cli/input/records.t
ISO_TESTS := $(addprefix tests/cli/,$(addprefix commands/,solve.t count.t convert.t rate.t generate.t minimize.t) \
	options/usage.t input/operands.t input/records.t output/output.t output/printing.t output/books.t output/signals.t \
	run/messages.t test_failures.c)

deps:
	@{ printf '#include <%s.h>\n' stdarg stddef stdint setjmp cmocka | $(CC) -E - && \
		command -v pkg-config; } >/dev/null 2>&1 || \
		{ $(SUDO) apt-get update && $(SUDO) apt-get install -y libcmocka-dev pkg-config; }

test:
	@$(MAKE) -k --no-print-directory BUILD=$(BUILD)/test ASSERTIONS=1 CFLAGS='-O1 -g $(SANITIZE)' run-tests

test-threads:
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/threads ASSERTIONS=1 CFLAGS='-O1 -g -fsanitize=thread' \
		ONLY='$(or $(ONLY),$(THREAD_TESTS))' run-tests

test-iso:
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/iso OBJECTS=$(BUILD)/test/objects \
		ASSERTIONS=1 CFLAGS='-O1 -g $(SANITIZE)' PLATFORM=iso \
		ONLY='$(or $(ONLY),$(ISO_TESTS))' run-tests

test-builds: $(BUILD)/sudoku dist
	+tests/check-builds.sh $< $(BUILD)/sudoku-$(VERSION).tar.gz

# On x86-64: NEON, and processors without AVX2 and without AVX-512.
test-emulated: $(BUILD)/sudoku
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/arm CC=aarch64-linux-gnu-gcc LDFLAGS=-static \
		CFLAGS='-O2 -Werror' $(BUILD)/arm/sudoku
	tests/check-same.sh $< portable qemu-aarch64 $(BUILD)/arm/sudoku
	tests/check-same.sh $< portable qemu-x86_64 -cpu Nehalem $<
	tests/check-same.sh $< avx2 qemu-x86_64 -cpu Nehalem,+xsave,+avx,+avx2,+bmi1,+bmi2 $<

# ONLY names files or folders of tests, and CASE some words from the name of a script's case.
tests_in = $(or $(filter $(1) $(1:%/=%)/%,$(TESTS)),$(error There is no test in $(1)))
CHOSEN_TESTS := $(sort $(foreach path,$(or $(ONLY),tests),$(call tests_in,$(path))))
PROGRAM_RUNS := $(addprefix run-,$(filter %.c,$(CHOSEN_TESTS)))
SCRIPT_RUNS := $(addprefix run-,$(filter %.t,$(CHOSEN_TESTS)))
SCRIPT_RUNNER := $(BUILD)/tests/script/run_script
.PHONY: install-for-tests $(PROGRAM_RUNS) $(SCRIPT_RUNS)

# The tests run an installed copy, and compile the docs' example against it.
TEST_ENVIRONMENT := PROGRAM_DIRECTORY='$(abspath $(BUILD))/installed/bin' PLATFORM=$(PLATFORM) \
	COMPILER='$(CC) $(CFLAGS) $(LDFLAGS)' SCRIPT_RUNNER='$(abspath $(SCRIPT_RUNNER))'

run-tests: $(SCRIPT_RUNS) $(PROGRAM_RUNS)

install-for-tests: all
	@$(MAKE) -s install DESTDIR= PREFIX='$(abspath $(BUILD))/installed'

$(PROGRAM_RUNS): run-%.c: $(BUILD)/% $(SCRIPT_RUNNER) install-for-tests
	$(call show,TEST,$*.c)$(TEST_ENVIRONMENT) $<

$(SCRIPT_RUNS): run-%: $(SCRIPT_RUNNER) install-for-tests
	$(call show,TEST,$*)$(TEST_ENVIRONMENT) $< $* $(if $(CASE),"$$CASE")

$(BUILD)/tests/%: $(call objects,tests/%.c $(SUPPORT_SOURCES)) $(LIBRARY_OBJECTS)
	@mkdir -p $(@D)
	$(call show,LINK,$@)$(LINK) $^ $(WRAPPED:%=-Wl,--wrap=%) -lcmocka -pthread -o $@

# These tests hold part or all of the program, and come between it and the WRAPPED functions.
$(BUILD)/tests/cli/test_failures: $(call objects,$(CLI_SOURCES))
$(BUILD)/tests/cli/test_failures: WRAPPED := main _Exit malloc calloc realloc \
	platform_file_info platform_path_info platform_output_info
$(BUILD)/tests/cli/platform/test_posix: $(call objects,src/cli/platform/posix.c)
$(BUILD)/tests/cli/platform/test_posix: WRAPPED := raise
$(BUILD)/tests/api/test_memory: WRAPPED := malloc calloc realloc

check-data: $(BUILD)/sudoku $(BUILD)/bench/hints
	tests/check-data.sh $(BUILD)/sudoku '$(DATA)' $(BUILD)/bench/hints

FONT ?= /usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf

check-pdf: $(BUILD)/sudoku
	tests/check-pdf.sh $(BUILD)/sudoku '$(FONT)'

# Benchmarks and fuzzing

ROUNDS ?= 9
SHUFFLE ?= 0
OPTIONS ?= -j1

bench-tools: $(BUILD)/sudoku $(BENCH_PROGRAMS)

bench: bench-tools
	@BUILD='$(BUILD)' DATA='$(or $(DATA),puzzles)' PEER='$(PEER)' ROUNDS='$(ROUNDS)' \
		BASELINE='$(BASELINE)' FORMS='$(FORMS)' SHUFFLE='$(SHUFFLE)' OPTIONS='$(OPTIONS)' tests/bench/run.sh

$(BUILD)/bench/proofs: $(call objects,tests/support/proof_check.c)
$(BUILD)/bench/%: $(call objects,tests/bench/%.c tests/support/random.c) $(LIBRARY_OBJECTS)
	@mkdir -p $(@D)
	$(call show,LINK,$@)$(LINK) $^ -o $@

FUZZ_SECONDS ?= 60
FOR_FUZZING := --no-print-directory CC=clang BUILD=$(BUILD)/fuzz \
	ASSERTIONS=1 CFLAGS='-O1 -g $(SANITIZE) -fsanitize=fuzzer-no-link'

fuzz:
	@$(MAKE) $(FOR_FUZZING) $(BUILD)/fuzz/fuzz_reader
	@mkdir -p $(BUILD)/fuzz/corpus
	$(BUILD)/fuzz/fuzz_reader -max_total_time=$(FUZZ_SECONDS) -max_len=16384 -timeout=5 \
		-artifact_prefix=$(BUILD)/fuzz/ $(BUILD)/fuzz/corpus tests/fixtures/accept tests/fixtures/reject

$(BUILD)/fuzz_reader: $(call objects,tests/fuzz/fuzz_reader.c tests/support/transcript.c tests/support/random.c) \
		$(LIBRARY_OBJECTS)
	$(call show,LINK,$@)$(LINK) -fsanitize=fuzzer $^ -o $@

fuzz-font:
	@$(MAKE) $(FOR_FUZZING) $(BUILD)/fuzz/fuzz_font
	$(BUILD)/fuzz/fuzz_font -max_total_time=$(FUZZ_SECONDS) -timeout=5 -artifact_prefix=$(BUILD)/fuzz/

$(BUILD)/fuzz_font: $(call objects,tests/fuzz/fuzz_font.c tests/support/tiny_font.c src/write/book/truetype.c src/base/buffer.c)
	$(call show,LINK,$@)$(LINK) -fsanitize=fuzzer $^ -o $@

# Lint

TIDY_TARGETS := $(addprefix tidy-,$(filter %.c,$(ALL_CODE)))
.PHONY: $(TIDY_TARGETS)

lint: lint-format lint-includes lint-warnings $(TIDY_TARGETS)

lint-format:
	$(call show,CHECK,format)clang-format --dry-run --Werror $(ALL_CODE)

lint-includes:
	$(call show,CHECK,includes)tests/lint/check-includes.sh tests/lint/layers.txt

lint-warnings:
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/lint CFLAGS='$(CFLAGS) -Werror' \
		$(patsubst %.c,$(BUILD)/lint/objects/%.o,$(filter src/%.c,$(ALL_CODE)))

$(TIDY_TARGETS): tidy-%:
	$(call show,TIDY,$*)clang-tidy --quiet $* -- $(TIDY_FLAGS) -std=c11 -Iinclude -Isrc $(WARNINGS) \
		$(if $(filter tests/%,$*),$(TEST_FLAGS)) $(call isa_flags,$*)

format:
	$(call show,FORMAT,include src tests)clang-format -i $(ALL_CODE)
