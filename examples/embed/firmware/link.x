/* The BBC micro:bit. The stack is the first 8 KiB of RAM, so one byte more is a hard fault. */
MEMORY {
    FLASH : ORIGIN = 0, LENGTH = 256K
    STACK : ORIGIN = 0x20000000, LENGTH = 8K
}

ENTRY(reset)

SECTIONS {
    .text : {
        /* The vector table: the stack's top, then reset, NMI and hard fault. */
        LONG(ORIGIN(STACK) + LENGTH(STACK))
        LONG(reset | 1)
        LONG(fault | 1)
        LONG(fault | 1)
        *(.text .text.* .rodata .rodata.*)
    } > FLASH

    .data : { *(.data .data.* .bss .bss.*) } > STACK
    /DISCARD/ : { *(.ARM.exidx .ARM.exidx.*) }
}

ASSERT(SIZEOF(.data) == 0, "there is no start-up code to set up statics")
