/* The layout of the static release for x86-64 Linux, which .ci/release passes to the linker.

   A short run spends its time on page faults. Linux maps 64 KiB of a file at a fault, and copies
   4 KiB at a write, so what every run touches is put side by side. These are only hints: a pattern
   that matches nothing costs a fault, and .ci/release-check counts those. */

/* What a short run never reads. */
SECTIONS {
    .text.cold : {
        *(.text.*backtrace* .text.*gimli* .text.*addr2line* .text.*miniz_oxide* .text.*demangle*)
        *(.text.*encoding_rs* .text.*serde* .text.*csv*)
        *(.text.*nimsolve*audit* .text.*nimsolve*kit* .text.*nimsolve*manual*)
    }
    .rodata.cold : {
        *(.rodata.*encoding_rs* .rodata.*gimli* .rodata.*zmij*)
        *libc.a:C-ctype.o(.rodata*) *libc.a:fpioconst.o(.rodata*)
    }
} INSERT AFTER .text;

SECTIONS {
    .text.hot : {
        /* glibc's start and exit, with the resolvers that choose each string function. */
        KEEP(*(SORT_NONE(.init))) KEEP(*(SORT_NONE(.fini))) *(.iplt) *crt1.o(.text) *crtbegin*.o(.text)
        *libc.a:libc-start.o(.text .rodata) *libc.a:dl-load.o(.text .rodata)
        *libc.a:dl-support.o(.text .rodata) *libc.a:dl-tunables.o(.text .rodata)
        *libc.a:libc[-_]*.o(.text) *libc.a:init-*.o(.text) *libc.a:ctype-info.o(.text)
        *libc.a:dl-debug.o(.text) *libc.a:dl-early_allocate.o(.text) *libc.a:dl-find_object.o(.text)
        *libc.a:dl-lookup.o(.text) *libc.a:dl-object.o(.text) *libc.a:dl-origin.o(.text)
        *libc.a:dl-reloc.o(.text) *libc.a:dl-setup_hash.o(.text) *libc.a:dl-tls*.o(.text)
        *libc.a:elision-conf.o(.text) *libc.a:pthread_mutex*.o(.text) *libc.a:*jmp.o(.text)
        *libc.a:*exit.o(.text) *libc.a:genops.o(.text) *libc.a:getenv.o(.text) *libc.a:getr*.o(.text)
        *libgcc_eh.a:unwind-dw2-fde*.o(.text)
        *libc.a:mem*.o(.text) *libc.a:rawmemchr.o(.text) *libc.a:wmem*.o(.text)
        *libc.a:st[pr]???.o(.text) *libc.a:strn???.o(.text) *libc.a:wcs*len.o(.text)
        *libc.a:strcasecmp_l.o(.text) *libc.a:str*chr*.o(.text) *libc.a:strcspn*.o(.text*)
        *libc.a:mem*.o(.text.avx .text.evex .text.avx512)
        *libc.a:str???-*.o(.text.avx .text.evex) *libc.a:str[nr]c??-*.o(.text.avx .text.evex)

        /* The calls that we make of it. */
        *libc.a:malloc.o(.text) *libc.a:*brk.o(.text) *libc.a:sig*.o(.text) *libc.a:fcntl*.o(.text)
        *libc.a:mprotect.o(.text) *libc.a:read.o(.text) *libc.a:write.o(.text) *libc.a:close.o(.text)
        *libc.a:isatty.o(.text) *libc.a:tcgetattr.o(.text)

        /* Every command, by module, so that its functions may change. */
        *(.text.main .text.*ARGV_INIT* .text.*usage_argv*Parser* .text.*usage_argv*find_*)
        *(.text.*usage_argv*bind_* .text.*usage_argv*values* .text.*usage_argv*is_*)
        *(.text.*nimsolve*commands* .text.*nimsolve*options* .text.*nimsolve*stdio*)
        *(.text.*nimsolve*source* .text.*BufWriter* .text.*fs*File* .text.*sync*once* .text.*raw_vec*)
        *(.text.*core3fmt5write* .text.*core3fmt*Formatter*pad* .text.*core3fmt3num*Display*)
        *(.text.*alloc3fmt* .text.*alloc6string* .text.*alloc3str* .text.*core3str* .text.*write_fmt*)
        *(.text.*RF*Display* .text.*__rust_*alloc* .text.*3phf* .text.*foldhash*)

        /* The judges, then `count` and `solve`. */
        *(.text.*nimsolve*input* .text.*nimsolve*contest* .text.*nimsolve*judge*)
        *(.text.*nimsolve*count* .text.*nimsolve*ring* .text.*num_bigint*)
        *(.text.*nimsolve*)
    }
} INSERT BEFORE .rodata;

/* What a short run never writes, on either side of what it does. */
SECTIONS {
    __libc_IO_vtables : { *(__libc_IO_vtables) }
    .data.cold : {
        *(.data.*backtrace*)
        *libc.a:C-[!c]*.o(.data*) *libc.a:gconv*.o(.data*)
        *libc.a:vf*.o(.data*) *libc.a:errlist*.o(.data*)
        . = ALIGN(4096);
    }
} INSERT BEFORE .tdata;

SECTIONS {
    .bss.cold : { *libc.a:pthread_keys.o(.bss) }
} INSERT AFTER .bss;
