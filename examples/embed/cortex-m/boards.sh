# shellcheck shell=bash disable=SC2034

# board TARGET: sets `cc` to a compiler and `qemu` to an emulator for the library of that target.
board() {
    cc=(arm-none-eabi-gcc) qemu=(qemu-system-arm -nodefaults -display none -semihosting)
    case $1 in
    thumbv6m-none-eabi)
        cc+=(-mcpu=cortex-m0)
        # The longest proved counts need more RAM than a real micro:bit has.
        qemu+=(-M microbit -global nrf51-soc.sram-size=1048576)
        ;;
    thumbv7em-none-eabihf)
        cc+=(-mcpu=cortex-m4 -mfloat-abi=hard)
        # QEMU warns if the board's Ethernet chip is on no network, so it gets one that leads nowhere.
        qemu+=(-M mps2-an386 -nic "user,restrict=on")
        ;;
    esac
}
