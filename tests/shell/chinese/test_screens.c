// A game in Chinese, from its title to its end. It is built for each game, and hears all that is
// drawn.
#include "gfx/canvas.h"
#include "gfx/font.h"
#include "platform/files.h"
#include "shell/fake_platform.h"
#include "support/check.h"
#include "support/scratch.h"

#include <ctype.h>
#include <stdio.h>

static char heard[1 << 16]; // Each text once.

// The engine's name and those on keys are the same in China.
static void forbid_english(const char *text) {
    for (const char *word = text; *word; word++) {
        int length = 0;
        while (isalpha((unsigned char)word[length])) {
            length++;
        }
        PerchPath spaced = perch_path_format(" %.*s ", length, word);
        if (length > 1 &&
            !strstr(" Perch Esc Shift Ctrl Alt Tab Enter Backspace English ", spaced.text)) {
            fail_msg("\"%s\" is drawn in English", text);
        }
        word += length ? length - 1 : 0;
    }
}

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the linker's names.
__typeof__(perch_draw_text) __real_perch_draw_text, __wrap_perch_draw_text;

void __wrap_perch_draw_text(PerchCanvas *canvas, const char *text, PerchVec2 position,
                            const PerchTextStyle *style) {
    if (perch_font_first_lack(style ? style->font : NULL, canvas->language, text).length) {
        fail_msg("\"%s\" lacks a glyph", text);
    }
    if (!strchr(text, '/')) { // A file's path.
        forbid_english(text);
    }
    if (!strstr(heard, text)) {
        snprintf(heard + strlen(heard), sizeof heard - strlen(heard), "%s\n", text);
    }
    __real_perch_draw_text(canvas, text, position, style);
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

static bool is_burrow(void) {
    return perch_game.maps;
}

static void tap(int control) {
    fake_tap(control);
    fake_frames(2);
}

// Works each row of the scene, and so of each scene that it leads to, but for those that leave it.
static void explore(void) {
    static const char *const LEAVING =
        " 开始 继续 继续游戏 新游戏 重试 重玩本关 选关 回到标题 退出 返回 语言 模式 ";
    int depth = fake_menu()->depth;
    for (int i = 0, count = fake_menu()->count; i < count; i++) {
        const PerchRow *row = &fake_menu()->rows[fake_menu()->stack[depth - 1].selected];
        if (!strstr(LEAVING, perch_path_format(" %s ", row->label.text).text)) {
            tap(PERCH_KEY_ENTER);
            if (fake_menu()->depth > depth && depth < 3) {
                explore();
            }
            while (fake_menu()->depth > depth) {
                tap(PERCH_KEY_ESCAPE);
            }
        }
        tap(PERCH_KEY_DOWN);
    }
}

static void go_through_the_menus(void) {
    fake_frames(2);
    explore();
    tap(PERCH_KEY_ENTER);
    fake_frames(20);
    tap(PERCH_KEY_SPACE);
    fake_frames(60);
    tap(PERCH_KEY_ESCAPE);
    explore();
}

static void race_the_link(void) {
    fake_frames(2);
    tap(PERCH_KEY_DOWN);
    tap(PERCH_KEY_ENTER);
    tap(PERCH_KEY_SPACE);
    fake_frames(60);
}

static void play(void (*story)(void), const char *arguments) {
    PerchPath line = perch_path_format("%s --language zh_CN", arguments);
    assert_int_equal(fake_run((FakePlatform){.refresh_hz = 15, .story = story}, line.text), 0);
}

TEST(every_menu_is_in_chinese) {
    play(go_through_the_menus, "");
    assert_contains(heard, "按键");
    assert_contains(heard, "链接已复制");
    assert_contains(heard, is_burrow() ? "怎么玩" : "游戏结束");
    play(race_the_link, perch_path_of(strchr(fake.shared, '#')).text);
    assert_contains(heard, "朋友的一局");
}

static void watch_to_the_end(void) {
    while (strcmp(fake_scene(), "End of replay") != 0) {
        fake_frames(1);
    }
    fake_frames(8);
}

TEST(so_is_the_whole_game) {
    if (is_burrow()) {
        play(watch_to_the_end, "watch " SOURCE_FOLDER "/tests/burrow/routes/all.replay");
        play(watch_to_the_end, "watch " SOURCE_FOLDER "/tests/burrow/routes/second_world.replay");
    } else {
        play(watch_to_the_end, "watch " SOURCE_FOLDER "/tests/flappy/two_rounds.replay");
    }
    assert_contains(heard, is_burrow() ? "三叶草牧场" : "最高分");
}

RUN_TESTS(IN_SCRATCH(every_menu_is_in_chinese), IN_SCRATCH(so_is_the_whole_game))
