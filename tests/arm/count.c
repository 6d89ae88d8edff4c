/* A QEMU 7.2 plugin that counts instructions into a file: the main thread's, then all others'.
 *
 * The emulated program maps the same file, and so can read its own counts at any time.
 * Debian ships no header for plugins, so the few calls are declared here.
 */
#include <fcntl.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>

struct block;
enum { READS_NO_REGISTERS };
size_t qemu_plugin_tb_n_insns(const struct block *);
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t, void (*)(uint64_t, struct block *));
void qemu_plugin_register_vcpu_tb_exec_cb(struct block *, void (*)(unsigned, void *), int, void *);

int qemu_plugin_version = 1;
static uint64_t *counts;

static void executed(unsigned thread, void *instructions)
{
    counts[thread != 0] += (uintptr_t)instructions;
}

static void translated(uint64_t plugin, struct block *block)
{
    (void)plugin;
    void *instructions = (void *)qemu_plugin_tb_n_insns(block);
    qemu_plugin_register_vcpu_tb_exec_cb(block, executed, READS_NO_REGISTERS, instructions);
}

/* Its one argument is counts=PATH, a file of 16 bytes. */
int qemu_plugin_install(uint64_t plugin, const void *info, int argc, char **argv)
{
    (void)info;
    int file = argc == 1 ? open(argv[0] + strlen("counts="), O_RDWR) : -1;
    counts = mmap(NULL, 2 * sizeof *counts, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (counts == MAP_FAILED)
        return 1;
    qemu_plugin_register_vcpu_tb_trans_cb(plugin, translated);
    return 0;
}
