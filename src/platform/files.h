// Files and folders. Paths are UTF-8 with forward slashes. Only perch_file_read allocates.
#pragma once

#include "base/disk.h"

#include <stdint.h>

// A file that is open for writing.
typedef struct PerchFile {
    int handle;
    int fault; // The system's code for the first write that failed.
} PerchFile;

PerchPathKind perch_path_kind(const char *path);
// The path from the root, with links followed; `path` itself if there is no such file.
PerchPath perch_path_real(const char *path);
// A number that changes when a file is written or another takes its place; 0 if there is none.
uint64_t perch_file_stamp(const char *path);
// A number that is the same for every spelling of a file and every link to it; 0 if there is none.
uint64_t perch_file_identity(const char *path);
// Whether perch_file_read has had this file since the command began. Not in a page.
bool perch_file_was_read(const char *path);
// For the start of a command, and for perch_file_read.
void perch_file_forget_reads(void);
void perch_file_note_read(uint64_t identity);

// False while a page is still fetching a level or what it needs, which this has it begin.
bool perch_file_fetch(const char *path);
// Reads a part of a file that a page fetches only once it is asked for. False until it is there,
// when the window is drawn again, and anywhere but in a page.
bool perch_file_read_late(const char *path, size_t at, void *buffer, size_t size);
// Reads a whole file, or standard input for "-", refusing more than `limit` bytes.
bool perch_file_read(const char *path, size_t limit, PerchBytes *bytes, PerchError *error);
// Reads at most `*size` bytes from the start of a file, and sets `*size` to how many there were.
bool perch_file_read_start(const char *path, void *buffer, size_t *size, PerchError *error);

// Creates or empties a file. "-" is standard output.
bool perch_file_create(const char *path, PerchFile *file, PerchError *error);
PerchFile perch_file_standard_error(void);
// A PerchSink for a PerchFile.
bool perch_file_write(void *file, const void *data, size_t size);
// Drops all after the first `size` bytes, and writes on from there. False for a pipe or a terminal.
bool perch_file_cut(PerchFile *file, uint64_t size);
// False if this or any write before it failed. `path` is for the error.
bool perch_file_close(PerchFile *file, const char *path, PerchError *error);

// Closes the file `draft` and, once it is on the disk, has it take the place and the permissions of
// `target`, which is no link. On failure the draft is removed. Not in a page.
bool perch_file_commit(PerchFile *file, const char *draft, const char *target, PerchError *error);
// Gives a file new contents in one step: a crash or a full disk leaves the old ones whole.
bool perch_file_replace(const char *path, const void *data, size_t size, PerchError *error);
bool perch_file_rename(const char *from, const char *to, PerchError *error);
// Removes a file or an empty folder. False if it could not, or there was none.
bool perch_file_remove(const char *path);
// Whether a file that is there may be written. Not in a page.
bool perch_file_is_writable(const char *path);
// Lets a file be run as a program, on systems that ask for that.
bool perch_file_make_runnable(const char *path, PerchError *error);

// Makes a folder and any that are missing above it.
bool perch_folder_make(const char *path, PerchError *error);
// Calls `visit` with the name of each entry, in no particular order.
bool perch_folder_each(const char *path, void (*visit)(void *user, const char *name), void *user,
                       PerchError *error);
// Makes a new folder like another, with a hard link to each of its files. False, with a part of it
// left, if that fails or there are more than `most` entries. Not in a page, and nor is the next.
bool perch_folder_mirror(const char *from, const char *to, int most);
// Gives two folders each other's place in one step. False where the system cannot.
bool perch_folder_exchange(const char *one, const char *other);
// Waits until no other process holds a folder, and holds it; the lock has a fault if the time ran
// out first. A process that dies lets go. Where the system has no locks, these do nothing.
PerchFile perch_folder_lock(const char *path, int milliseconds);
void perch_folder_unlock(PerchFile *lock);

// The reading half of all this, for the folders below the platform.
extern const PerchDisk perch_disk;
