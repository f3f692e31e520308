// All that Numba's code needs around it in WebAssembly: memory for its arrays, and a way in.
#include <stdint.h>

// Numba's own code counts references in this layout.
typedef struct Block {
  int64_t references;
  struct Block *next_free;
  uint32_t order;
  void *data;
  int64_t size;
} Block;

enum { PAGE = 65536, CACHE_LINE = 64, LARGEST_ORDER = 30 };

// A block holds a power of two of bytes, and a freed one waits for the next array of its size.
static Block *free_blocks[LARGEST_ORDER + 1];
static uint64_t heap_end;

Block *NRT_MemInfo_alloc_aligned(int64_t size, uint32_t alignment) {
  uint32_t order = 64 - __builtin_clzll((size > CACHE_LINE ? size : CACHE_LINE) - 1);
  if (order > LARGEST_ORDER) __builtin_trap();
  Block *block = free_blocks[order];
  if (block) {
    free_blocks[order] = block->next_free;
  } else {
    block = (Block *)(uintptr_t)heap_end;
    heap_end += CACHE_LINE + (1 << order);
    int32_t missing = heap_end / PAGE + 1 - __builtin_wasm_memory_size(0);
    if (missing > 0 && __builtin_wasm_memory_grow(0, missing) == (uintptr_t)-1) __builtin_trap();
  }
  void *data = (char *)block + CACHE_LINE;
  *block = (Block){.references = 1, .order = order, .data = data, .size = size};
  return block;
}

void NRT_MemInfo_call_dtor(Block *block) {
  block->next_free = free_blocks[block->order];
  free_blocks[block->order] = block;
}

// A kernel returns one of these, unless it has raised an exception.
enum { RETURNED = 0, RETURNED_NONE = -2 };

typedef int32_t Kernel(void **result, void **exception, int64_t arguments);

// The first word of a request says where the heap may begin, and the arguments follow it.
static void run(Kernel *kernel, int64_t *request) {
  void *result, *exception;
  heap_end = request[0];
  __builtin_memset(free_blocks, 0, sizeof free_blocks);
  int32_t status = kernel(&result, &exception, (uintptr_t)(request + 1));
  if (status != RETURNED && status != RETURNED_NONE) __builtin_trap();
}

#define EXPORT(name)                  \
  Kernel kernel_##name;               \
  __attribute__((export_name(#name))) \
  void export_##name(int64_t *request) { run(kernel_##name, request); }

// The build defines this as an EXPORT of each name in kernels/exports.py.
EXPORTS
