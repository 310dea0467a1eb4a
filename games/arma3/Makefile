# Builds the Arma 3 mod into target/@hotwash.
# `make check` checks the C sources' format and has GCC's analyzer look for faults. `make format` mends the format.

WINDOWS_CC ?= x86_64-w64-mingw32-gcc
JAVA ?= $(if $(JAVA_HOME),$(JAVA_HOME)/bin/)java
POM := ../../pom.xml
VERSION := $(shell sed -n 's:.*<revision>\(.*\)</revision>:\1:p' $(POM))

MOD := target/@hotwash
HEADERS := $(wildcard extension/*.h)
COMMON := $(filter-out %_linux.c %_windows.c,$(wildcard extension/*.c))
LINUX := $(COMMON) $(wildcard extension/*_linux.c)
WINDOWS := $(COMMON) $(wildcard extension/*_windows.c)
C_FILES := $(wildcard extension/*.[ch] host/*.c)

FLAGS := -std=gnu11 -Wall -Wextra -Wconversion -Wshadow -Werror -DHOTWASH_VERSION='"$(VERSION)"'
WINDOWS_FLAGS := $(FLAGS) -O2 -s -static -D__USE_MINGW_ANSI_STDIO=1 -D_POSIX_THREAD_SAFE_FUNCTIONS -D_WIN32_WINNT=0x0601 -Wl,--no-insert-timestamp
# The library is never unloaded, since its thread runs on. Before glibc 2.34, threads and dlopen had their own libraries.
SHARED := -shared -fPIC -fvisibility=hidden -Wl,-z,nodelete,-z,defs,--no-as-needed -l:libpthread.so.0 -l:libdl.so.2
SANITIZE_address := -g -fsanitize=address,undefined -fno-sanitize-recover=all
SANITIZE_thread := -g -fsanitize=thread

.PHONY: mod check format clean
mod: $(addprefix $(MOD)/,addons/hotwash.pbo hotwash_x64.so hotwash_x64.dll mod.cpp settings.example.conf LICENSE)

$(MOD)/addons/hotwash.pbo: tools/PackPbo.java $(shell find addon)
	"$(JAVA)" tools/PackPbo.java addon hotwash $@

$(MOD)/hotwash_x64.so: $(LINUX) $(HEADERS) Makefile $(POM) | $(MOD)
	$(CC) $(FLAGS) -O2 -s -fstack-protector-strong $(LINUX) $(SHARED) -o $@

$(MOD)/hotwash_x64.dll: $(WINDOWS) $(HEADERS) Makefile $(POM) | $(MOD)
	$(WINDOWS_CC) $(WINDOWS_FLAGS) -shared $(WINDOWS) -lwinhttp -lbcrypt -o $@

$(MOD)/mod.cpp $(MOD)/settings.example.conf: $(MOD)/%: % | $(MOD)
	cp $< $@

$(MOD)/LICENSE: ../../LICENSE | $(MOD)
	cp $< $@

$(MOD):
	mkdir -p $@

# For the tests: the library under each sanitizer, and hosts that load the libraries.
target/address/hotwash_x64.so target/thread/hotwash_x64.so: target/%/hotwash_x64.so: $(LINUX) $(HEADERS) Makefile $(POM)
	mkdir -p $(@D)
	$(CC) $(FLAGS) $(SANITIZE_$*) $(LINUX) $(SHARED) -o $@

target/%/host: host/host.c Makefile
	mkdir -p $(@D)
	$(CC) $(FLAGS) -O2 $(SANITIZE_$*) $< -ldl -o $@

target/windows/host.exe: host/host.c Makefile
	mkdir -p $(@D)
	$(WINDOWS_CC) $(WINDOWS_FLAGS) $< -o $@

check:
	clang-format --dry-run --Werror $(C_FILES)
	for file in $(LINUX); do $(CC) $(FLAGS) -fanalyzer -c $$file -o /dev/null || exit; done

format:
	clang-format -i $(C_FILES)

clean:
	rm -rf target
