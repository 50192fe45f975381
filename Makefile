# make            build/sudoku and the libraries; needs only a C compiler
# make test       the tests, under the address and undefined-behaviour sanitizers
# make V=1        shows the commands
# docs/development.md describes the other targets.

PLATFORM ?= posix
BUILD ?= build
OBJECTS ?= $(BUILD)/objects
CFLAGS ?= -O2
OBJCOPY ?= $(or $(shell $(CC) -print-prog-name=objcopy 2>/dev/null),objcopy)
VERSION := $(shell sed -n 's/.*SUDOKU_VERSION "\(.*\)"/\1/p' include/sudoku.h)

WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wformat=2 -Wundef -Wvla
COMPILE := $(CC) -std=c11 -Iinclude -Isrc $(WARNINGS) $(if $(ASSERTIONS),,-DNDEBUG) $(CPPFLAGS) $(CFLAGS)
THREADS := $(if $(filter posix,$(PLATFORM)),-pthread)
LINK := $(CC) $(CFLAGS) $(LDFLAGS) $(THREADS)

# The compiler's macros tell what it builds for, also under flags such as -m32 and -arch.
MACROS := $(shell $(CC) $(CPPFLAGS) $(CFLAGS) -dM -E - </dev/null 2>/dev/null)
X86 := $(filter __x86_64__,$(MACROS))
AVX2 := $(if $(X86),-mavx2 -mbmi -mbmi2)
AVX512 := $(if $(X86),$(AVX2) $(addprefix -mavx512,f bw vl vbmi bitalg))
isa_flags = $(if $(findstring /isa/avx2,$(1)),$(AVX2))$(if $(findstring /isa/avx512,$(1)),$(AVX512))
if_accepted = $(shell $(CC) -Werror $(1) -E - </dev/null >/dev/null 2>&1 && echo $(1))

# The soname's number changes only if a program built with an older header would break.
SONAME := libsudoku.so.1
SHARED := $(if $(filter -static --static -static-pie,$(LINK)),no,$(if $(filter __ELF__,$(MACROS)),yes,no))
if_shared = $(if $(filter yes,$(SHARED)),$(1))

LIBRARY_SOURCES := $(sort $(filter-out src/cli/%,$(shell find src -name '*.c')))
CLI_SOURCES := $(sort $(shell find src/cli -name '*.c' -not -path '*/platform/*')) src/cli/platform/$(PLATFORM).c
SUPPORT_SOURCES := $(wildcard tests/support/*.c)
TESTS := $(sort $(shell find tests -name 'test_*.c' -o -name '*.t'))
BENCH_SOURCES := $(wildcard tests/bench/*.c)
ALL_CODE := $(shell find include src tests -name '*.[ch]' -not -path 'tests/fixtures/*' | sort)

objects = $(patsubst %.c,$(OBJECTS)/%.o,$(1))
LIBRARY_OBJECTS := $(call objects,$(LIBRARY_SOURCES))
BENCH_PROGRAMS := $(patsubst tests/%.c,$(BUILD)/%,$(BENCH_SOURCES))

# $(call quote,TEXT) is one word for the shell, whatever the text holds.
quote = '$(subst ','\'',$(1))'

# $(call show,VERB,FILE) goes in front of a command, and prints a short line in its place. $(QUIET)
# hides a command. V=1 shows the commands instead, and -s nothing.
SILENT := $(findstring s,$(firstword -$(MAKEFLAGS)))
QUIET := $(if $(filter 1,$(V)),,@)
show = $(if $(QUIET),@$(if $(SILENT),,printf '%-7s %s\n' $(1) $(call quote,$(2)); ))

.PHONY: all install uninstall dist clean deps test check run-tests test-threads test-iso test-builds \
	test-emulated test-i686 check-data check-pdf bench bench-tools fuzz fuzz-font \
	lint lint-format lint-includes lint-warnings format man FORCE
.SECONDARY:
.DELETE_ON_ERROR:

all: $(BUILD)/sudoku $(BUILD)/libsudoku.a $(call if_shared,$(BUILD)/$(SONAME))

$(BUILD)/sudoku: $(call objects,$(CLI_SOURCES)) $(LIBRARY_OBJECTS) $(BUILD)/settings
	$(call show,LINK,$@)$(LINK) $(filter %.o,$^) $(LDLIBS) -o $@

# As one object, so that all names but the public ones can be hidden from the user's program. The
# flags left out would pull their run-time libraries into it. The compiler's __x86 helpers must stay
# global, since the linker keeps one copy of each for the whole program.
$(BUILD)/libsudoku.a: $(LIBRARY_OBJECTS)
	$(QUIET)$(CC) $(filter-out -fsanitize% --coverage -flto%,$(CFLAGS)) -r -nostdlib $^ -o $(BUILD)/sudoku.o
	$(QUIET)$(OBJCOPY) -w -G 'sudoku_*' -G '__x86*' $(BUILD)/sudoku.o || echo 'The internal names stay visible.'
	$(QUIET)rm -f $@
	$(call show,AR,$@)$(AR) rcs $@ $(BUILD)/sudoku.o

$(BUILD)/$(SONAME): $(LIBRARY_OBJECTS) $(BUILD)/settings
	$(QUIET)echo '{ global: sudoku_*; local: *; };' >$(BUILD)/exports.map
	$(call show,LINK,$@)$(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,-soname,$(SONAME) \
		-Wl,--version-script,$(BUILD)/exports.map $(LIBRARY_OBJECTS) $(LDLIBS) -o $@

$(OBJECTS)/%.o: %.c $(OBJECTS)/settings
	@mkdir -p $(@D)
	$(call show,CC,$<)$(COMPILE) $(FILE_FLAGS) $(LIBRARY_FLAGS) -MD -c $< -o $@

# A header that has been removed is no error.
%.h: ;

# The program and both libraries are made of the same objects. No function of ours can be replaced
# at load time, so the compiler may inline as it would in a program. Names can be hidden only in
# machine code, so there is no link-time optimization.
PIC := $(call if_shared,-fPIC $(call if_accepted,-fno-semantic-interposition))
$(LIBRARY_OBJECTS): LIBRARY_FLAGS := $(PIC) $(if $(filter -flto%,$(CFLAGS)),-fno-lto)

# GCC would rearrange the sweep's short trees of ANDs and ORs into long chains, which run slower.
KEEP_TREES = $(call if_accepted,-fno-tree-reassoc)
# No call passes a vector, since all are inlined; so how that would be done is no matter.
$(OBJECTS)/src/solve/lanes/isa/%.o: FILE_FLAGS = $(KEEP_TREES) -Wno-psabi $(call isa_flags,$@)
$(OBJECTS)/src/cli/platform/posix.o: FILE_FLAGS := $(THREADS)
TEST_FLAGS := -Itests -D_XOPEN_SOURCE=700
$(OBJECTS)/tests/%.o: FILE_FLAGS := $(TEST_FLAGS)

# Each is rewritten only when the settings change, so that what depends on it is then made again.
$(OBJECTS)/settings: SETTINGS = $(COMPILE) $(PIC)
$(BUILD)/settings: SETTINGS = $(LINK) $(LDLIBS) $(PLATFORM)
$(OBJECTS)/settings $(BUILD)/settings: FORCE
	@mkdir -p $(@D)
	@printf '%s\n' $(call quote,$(SETTINGS)) | cmp -s - $@ || printf '%s\n' $(call quote,$(SETTINGS)) >$@

-include $(shell find $(OBJECTS) -name '*.d' 2>/dev/null)

# Installing

# The GNU directory variables and their defaults. The command line may set any of them.
PREFIX ?= /usr/local
DIRECTORIES := prefix=$$(PREFIX) \
	exec_prefix=$$(prefix) \
	bindir=$$(exec_prefix)/bin \
	libdir=$$(exec_prefix)/lib \
	pkgconfigdir=$$(libdir)/pkgconfig \
	includedir=$$(prefix)/include \
	datarootdir=$$(prefix)/share \
	datadir=$$(datarootdir) \
	mandir=$$(datarootdir)/man \
	man1dir=$$(mandir)/man1
$(foreach default,$(DIRECTORIES),$(eval $(default)))

# Each is MODE:FILE:DIRECTORY:NAME. A link has "link" for its mode, and its target for its file.
INSTALLED := 755:$(BUILD)/sudoku:bindir:sudoku \
	644:$(BUILD)/libsudoku.a:libdir:libsudoku.a \
	644:$(BUILD)/sudoku.pc:pkgconfigdir:sudoku.pc \
	644:include/sudoku.h:includedir:sudoku.h \
	644:docs/man/sudoku.1:man1dir:sudoku.1 \
	644:src/cli/options/completions/sudoku.bash:datadir:bash-completion/completions/sudoku \
	644:src/cli/options/completions/sudoku.zsh:datadir:zsh/site-functions/_sudoku \
	644:src/cli/options/completions/sudoku.fish:datadir:fish/vendor_completions.d/sudoku.fish
INSTALLED_SHARED := 755:$(BUILD)/$(SONAME):libdir:libsudoku.so.$(VERSION) \
	link:libsudoku.so.$(VERSION):libdir:$(SONAME) \
	link:$(SONAME):libdir:libsudoku.so

# Make's functions work on words, and a path may hold spaces. So a mark, @@, stands for its start.
starts_with = $(findstring @@$(1),@@$(2))
replace_start = $(if $(call starts_with,$(1),$(3)),$(subst @@$(1),$(2),@@$(3)),$(3))

# A shell may leave the tilde of PREFIX=~/.local as it is, and pkg-config needs a full path.
absolute = $(if $(call starts_with,/,$(1)/),,$(CURDIR)/)$(1)
full_path = $(call absolute,$(call replace_start,~/,$(HOME)/,$(1)))

part = $(word $(1),$(subst :, ,$(2)))
place = $(call quote,$(DESTDIR)$(call full_path,$($(call part,3,$(1))))/$(call part,4,$(1)))
install_entry = mkdir -p "$$(dirname $(call place,$(1)))" && \
	$(if $(filter link:%,$(1)),ln -sf,$(INSTALL) -m $(call part,1,$(1))) $(call part,2,$(1)) $(call place,$(1))
INSTALL ?= install

# The loader finds a library in /usr/local/lib only through its cache, which root may renew.
LDCONFIG ?= test ! -w /etc/ld.so.cache || /sbin/ldconfig
RENEW_CACHE = $(if $(DESTDIR),,$(if $(call starts_with,/usr/,$(libdir)),$(call if_shared,$(LDCONFIG))))

install: all $(BUILD)/sudoku.pc
	$(call show,INSTALL,$(DESTDIR)$(call full_path,$(prefix)))umask 022 \
		$(foreach entry,$(INSTALLED) $(call if_shared,$(INSTALLED_SHARED)),&& $(call install_entry,$(entry)))
	-$(QUIET)$(RENEW_CACHE)

uninstall:
	$(call show,REMOVE,$(DESTDIR)$(call full_path,$(prefix)))rm -f \
		$(foreach entry,$(INSTALLED) $(INSTALLED_SHARED),$(call place,$(entry)))
	-$(QUIET)$(RENEW_CACHE)

# -lsudoku prefers the shared library, so outside /usr/lib a program must be told where that is.
RPATH_FLAG := -Wl,-rpath,"$${libdir}"
RPATH = $(if $(call starts_with,/usr/lib,$(libdir))$(call starts_with,/lib,$(libdir)),no,$(SHARED))
below_prefix = $(call replace_start,$(call full_path,$(prefix))/,$${prefix}/,$(call full_path,$(1)))

$(BUILD)/sudoku.pc: FORCE
	@mkdir -p $(@D) && rm -f $@
	@printf '%s\n' $(call quote,prefix=$(call full_path,$(prefix))) \
		$(call quote,libdir=$(call below_prefix,$(libdir))) \
		$(call quote,includedir=$(call below_prefix,$(includedir))) '' 'Name: sudoku' \
		'Description: Solves, rates and generates 9x9 sudoku' 'Version: $(VERSION)' \
		'Cflags: -I"$${includedir}"' \
		'Libs: -L"$${libdir}" $(if $(filter yes,$(RPATH)),$(RPATH_FLAG) )-lsudoku' \
		$(if $(LDLIBS),$(call quote,Libs.private: $(LDLIBS))) >$@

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
DEBUG_INFO ?= -g
THREAD_TESTS := tests/api/test_threads.c $(addprefix tests/cli/commands/,vary.t pattern.t sections.t dedupe.t) \
	tests/cli/run/threads.t tests/cli/run/streaming.t tests/cli/input/records.t
ISO_TESTS := $(addprefix tests/cli/,$(addprefix commands/,solve.t count.t convert.t rate.t generate.t minimize.t \
	vary.t dedupe.t coach.t) \
	options/usage.t input/operands.t input/records.t output/output.t output/printing.t output/books.t output/signals.t \
	run/messages.t test_failures.c)

I686 := qemu-i386 -L /usr/i686-linux-gnu -E LD_LIBRARY_PATH=/usr/i686-linux-gnu/lib

deps:
	@{ printf '#include <%s.h>\n' stdarg stddef stdint setjmp cmocka | $(CC) -E - && \
		command -v pkg-config; } >/dev/null 2>&1 || \
		{ $(SUDO) apt-get update && $(SUDO) apt-get install -y libcmocka-dev pkg-config; }

check: test

test:
	@$(MAKE) -k --no-print-directory BUILD=$(BUILD)/test ASSERTIONS=1 CFLAGS='-O1 $(DEBUG_INFO) $(SANITIZE)' run-tests

test-threads:
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/threads ASSERTIONS=1 CFLAGS='-O1 $(DEBUG_INFO) -fsanitize=thread' \
		ONLY='$(or $(ONLY),$(THREAD_TESTS))' run-tests

test-iso:
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/iso OBJECTS=$(BUILD)/test/objects \
		ASSERTIONS=1 CFLAGS='-O1 $(DEBUG_INFO) $(SANITIZE)' PLATFORM=iso \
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

# 32-bit x86, whose position-independent code calls helpers that the static library must not hide.
test-i686: $(BUILD)/sudoku
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/i686 CC=i686-linux-gnu-gcc CFLAGS='-O1 -Werror' all
	tests/check-same.sh $< portable $(I686) $(BUILD)/i686/sudoku
	awk '/^```/ { inside = $$0 == "```c"; next } inside' docs/library.md | \
		i686-linux-gnu-gcc -Iinclude -x c - -x none $(BUILD)/i686/libsudoku.a -o $(BUILD)/i686/example
	$(I686) $(BUILD)/i686/example </dev/null >/dev/null

# ONLY names files or folders of tests, and CASE some words from the name of a script's case.
tests_in = $(or $(filter $(1) $(1:%/=%)/%,$(TESTS)),$(error There is no test in $(1)))
CHOSEN_TESTS := $(sort $(foreach path,$(or $(ONLY),tests),$(call tests_in,$(path))))
PROGRAM_RUNS := $(addprefix run-,$(filter %.c,$(CHOSEN_TESTS)))
SCRIPT_RUNS := $(addprefix run-,$(filter %.t,$(CHOSEN_TESTS)))
SCRIPT_RUNNER := $(BUILD)/tests/script/run_script
.PHONY: install-for-tests $(PROGRAM_RUNS) $(SCRIPT_RUNS)

# The tests run an installed copy, and compile the docs' example against it.
TEST_ENVIRONMENT := PROGRAM_DIRECTORY='$(abspath $(BUILD))/installed/bin' PLATFORM=$(PLATFORM) \
	COMPILER=$(call quote,$(CC) $(CFLAGS) $(LDFLAGS)) SCRIPT_RUNNER='$(abspath $(SCRIPT_RUNNER))'

run-tests: $(SCRIPT_RUNS) $(PROGRAM_RUNS)

# Whatever directories the command line names, this copy stays in the build.
install-for-tests: all
	@$(MAKE) -s install $(foreach default,$(DIRECTORIES),'$(default)') DESTDIR= LDCONFIG= \
		RPATH=$(SHARED) PREFIX=$(call quote,$(abspath $(BUILD))/installed)

$(PROGRAM_RUNS): run-%.c: $(BUILD)/% $(SCRIPT_RUNNER) install-for-tests
	$(call show,TEST,$*.c)$(TEST_ENVIRONMENT) $<

$(SCRIPT_RUNS): run-%: $(SCRIPT_RUNNER) install-for-tests
	$(call show,TEST,$*)$(TEST_ENVIRONMENT) $< $* $(if $(CASE),"$$CASE")

$(BUILD)/tests/%: $(call objects,tests/%.c $(SUPPORT_SOURCES)) $(LIBRARY_OBJECTS)
	@mkdir -p $(@D)
	$(call show,LINK,$@)$(LINK) $^ $(WRAPPED:%=-Wl,--wrap=%) -lcmocka -pthread $(LDLIBS) -o $@

# These tests hold part or all of the program, and come between it and the WRAPPED functions.
$(BUILD)/tests/cli/test_failures: $(call objects,$(CLI_SOURCES))
$(BUILD)/tests/cli/test_failures: WRAPPED := main _Exit malloc calloc realloc \
	platform_file_info platform_path_info platform_output_info
$(BUILD)/tests/cli/platform/test_posix: $(call objects,src/cli/platform/posix.c)
$(BUILD)/tests/cli/platform/test_posix: WRAPPED := raise
$(BUILD)/tests/cli/options/test_quota: $(call objects,src/cli/options/quota.c)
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
	$(call show,LINK,$@)$(LINK) $^ $(LDLIBS) -o $@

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

# A build that has -Werror already need not be repeated.
ifneq ($(filter -Werror,$(CFLAGS)),)
lint-warnings: $(call objects,$(filter src/%.c,$(ALL_CODE)))
else
lint-warnings:
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/lint CFLAGS=$(call quote,$(CFLAGS) -Werror) \
		$(patsubst %.c,$(BUILD)/lint/objects/%.o,$(filter src/%.c,$(ALL_CODE)))
endif

$(TIDY_TARGETS): tidy-%:
	$(call show,TIDY,$*)clang-tidy --quiet $* -- $(TIDY_FLAGS) -std=c11 -Iinclude -Isrc $(WARNINGS) \
		$(if $(filter tests/%,$*),$(TEST_FLAGS)) $(call isa_flags,$*)

format:
	$(call show,FORMAT,include src tests)clang-format -i $(ALL_CODE)
