// What must hold whatever is pressed, tuned or typed into a map. Under the sanitizers these also
// look for overflow and bad memory.
#include "burrow/monkey.h"
#include "burrow/rules.h"
#include "support/allocations.h"
#include "support/check.h"
#include "support/scratch.h"

#include <math.h>
#include <stdio.h>

static const State *state_in(const Monkey *monkey) {
    return monkey->run->state;
}

static int player_state(const Monkey *monkey) {
    return perch_machine_state(monkey->run, state_in(monkey)->player.entity);
}

static void advance(Monkey *monkey) {
    PerchInput input = monkey_input(monkey);
    perch_run_advance(monkey->run, &input);
    assert_false(monkey->run->failed);
    const PerchWorld *world = &monkey->run->world;
    PERCH_EACH_ENTITY(entity, world) {
        PerchVec2 position = perch_entity_position(world, entity);
        PerchVec2 velocity = perch_body_velocity(world, entity);
        assert_true(isfinite(position.x + position.y + velocity.x + velocity.y));
    }
    PerchHealth health = perch_health(world, state_in(monkey)->player.entity);
    assert_int_equal(health.current == 0, player_state(monkey) == PLAYER_DEAD);
    assert_in_range(state_in(monkey)->points, 0, state_in(monkey)->best);
}

static bool is_in_wall(Monkey *monkey) {
    const float rounding = 1.0f / 64;
    PerchBox box = perch_entity_box(&monkey->run->world, state_in(monkey)->player.entity);
    box = (PerchBox){box.x + rounding, box.y + rounding, box.width - 2 * rounding,
                     box.height - 2 * rounding};
    return player_state(monkey) != PLAYER_DEAD &&
           perch_world_find(&monkey->run->world, box, PERCH_SOLID, NULL);
}

static bool is_on_floor(Monkey *monkey) {
    PerchBox box = perch_entity_box(&monkey->run->world, state_in(monkey)->player.entity);
    PerchBox soles = {box.x - 0.1f, box.y + box.height, box.width + 0.2f, 0.1f};
    return perch_world_find(&monkey->run->world, soles, PERCH_FLOORS, NULL);
}

TEST(an_hour_of_play_meets_every_state_and_never_enters_a_wall_or_stands_on_air) {
    Monkey *monkey = monkey_new(ZOO, 3);
    unsigned states = 0;
    for (int tick = 0; tick < 60 * 60 * 60; tick++) {
        advance(monkey);
        states |= 1u << player_state(monkey);
        assert_false(is_in_wall(monkey));
        assert_true(player_state(monkey) > PLAYER_WALK || is_on_floor(monkey));
    }
    assert_int_equal(states, (1 << PLAYER_STATE_COUNT) - 1);
    monkey_free(monkey);
}

TEST(within_a_level_no_tick_or_frame_allocates) {
    const char *maps[] = {ZOO, NULL}; // The second is the game's first level.
    for (int i = 0; i < COUNT(maps); i++) {
        Monkey *monkey = monkey_new(maps[i], 4);
        int retries = 0;
        for (int tick = 0; tick < 4000; tick++) {
            bool leaves = monkey->run->next_level;
            bool was_lost = state_in(monkey)->phase == PHASE_LOST;
            long before = allocations_so_far();
            advance(monkey);
            if (tick % 8 == 0) {
                monkey_draw(monkey);
            }
            assert_true(leaves || allocations_so_far() == before);
            retries += was_lost && state_in(monkey)->phase == PHASE_PLAYING;
        }
        assert_true(retries || !maps[i]);
        monkey_free(monkey);
    }
}

static float extreme_of(Monkey *monkey, const PerchField *field) {
    float near_least = field->type == PERCH_TYPE_FLOAT ? field->min + 1e-30f : field->min;
    float values[] = {field->min, near_least, field->max, field->value, field->value, field->value};
    return values[perch_random_int(&monkey->random, 0, COUNT(values) - 1)];
}

TEST(any_tuning_within_the_ranges_can_be_played_and_drawn) {
    Monkey *monkey = monkey_new(ZOO, 5);
    for (int round = 0; round < 300; round++) {
        for (int i = 0; i < perch_game.tunables.count; i++) {
            monkey->run->setup.tuning.of[i] = extreme_of(monkey, &perch_game.tunables.items[i]);
        }
        perch_session_rewind(monkey->session);
        for (int tick = 0; tick < 200; tick++) {
            int index = perch_random_int(&monkey->random, 0, perch_game.tunables.count - 1);
            perch_run_tune(monkey->run, index,
                           extreme_of(monkey, &perch_game.tunables.items[index]));
            advance(monkey);
        }
        monkey_draw(monkey);
    }
    monkey_free(monkey);
}

static const char *odd_number(PerchRandom *random) {
    static const char *const NUMBERS[] = {"0",  "1",     "-1",  "8",    "24",     "40",     "40",
                                          "60", "1e-30", "0.5", "1000", "999999", "-999999"};
    return NUMBERS[perch_random_int(random, 0, COUNT(NUMBERS) - 1)];
}

static void write_odd_object(PerchWriter *out, PerchRandom *random, Kind kind) {
    static const char *const SIDES[] = {"x", "y", "width", "height", "rotation"};
    static const char *const NAMES[] = {"speed",   "range",    "health",   "gravity", "text",
                                        "one_way", "sends",    "needs",    "period",  "phase",
                                        "seconds", "aim",      "mode",     "hazard",  "keep",
                                        "camera",  "conveyor", "friction", "path",    "story"};
    static const char *const WORDS[] = {"",           "true",   "nan",    "1e38",  "-1e38",
                                        "2147483648", "{}",     "a",      "not a", "all a",
                                        "2 a",        "player", "toggle", "plate"};
    perch_write_format(out, "<object type='%s'", BEHAVIOURS[kind]->name);
    perch_write(out, perch_random_int(random, 0, 2) ? "" : " gid='9'");
    for (int i = 0; i < COUNT(SIDES); i++) {
        bool odd = !perch_random_int(random, 0, 3);
        perch_write_format(out, " %s='%s'", SIDES[i],
                           odd     ? odd_number(random)
                           : i < 2 ? "40"
                                   : "0");
    }
    perch_write(out, "><properties><property name='map' value='odd.tmx'/>");
    perch_write(out, perch_random_int(random, 0, 2) ? "" : "<property name='path' value='rail'/>");
    for (int i = 0; i < 8; i++) {
        int name = perch_random_int(random, 0, COUNT(NAMES) - 1);
        int tunable = perch_random_int(random, 0, perch_game.tunables.count - 1);
        int word = perch_random_int(random, 0, 2 * COUNT(WORDS));
        perch_write_format(out, "<property name='%s' value='%s'/>",
                           i % 2 ? NAMES[name] : perch_game.tunables.items[tunable].name,
                           word < COUNT(WORDS) ? WORDS[word] : odd_number(random));
    }
    perch_write(out, "</properties></object>\n");
}

static void write_odd_map(PerchRandom *random) {
    PerchBytes text = {0};
    PerchWriter out;
    perch_writer_start(&out, perch_sink_bytes, &text);
    perch_write(&out, "<map orientation='orthogonal' width='5' height='4' tilewidth='16' "
                      "tileheight='16'><tileset firstgid='1' source='" SOURCE_FOLDER
                      "/tests/burrow/maps/tiles.tsx'/><layer name='main'><data encoding='csv'>"
                      "0,3,0,0,0, 0,3,0,2,0, 4,3,0,0,5, 1,1,1,0,1</data></layer><objectgroup>"
                      "<object name='rail' x='40' y='40'><polyline points='0,0");
    for (int i = 0; i < 4; i++) {
        perch_write_format(&out, i % 2 ? ",%s" : " %s", odd_number(random));
    }
    perch_write(&out, "'/></object>\n");
    write_odd_object(&out, random, KIND_PLAYER);
    for (int i = 0; i < 8; i++) {
        write_odd_object(&out, random, (Kind)perch_random_int(random, KIND_PLAYER, KIND_COUNT - 1));
    }
    perch_write(&out, "</objectgroup></map>");
    assert_true(perch_writer_flush(&out));
    scratch_write("odd.tmx", (const char *)text.data);
    perch_bytes_free(&text);
}

TEST(objects_of_any_size_place_and_properties_can_be_played_and_drawn) {
    for (uint64_t seed = 0; seed < 300; seed++) {
        PerchRandom random = perch_random_start(seed, 1);
        write_odd_map(&random);
        Monkey *monkey = monkey_new("odd.tmx", seed);
        for (int tick = 0; tick < 200; tick++) {
            advance(monkey);
            if (tick % 100 == 0) {
                monkey_draw(monkey);
            }
        }
        monkey_free(monkey);
    }
}

RUN_TESTS(CASE(an_hour_of_play_meets_every_state_and_never_enters_a_wall_or_stands_on_air),
          CASE(within_a_level_no_tick_or_frame_allocates),
          CASE(any_tuning_within_the_ranges_can_be_played_and_drawn),
          IN_SCRATCH(objects_of_any_size_place_and_properties_can_be_played_and_drawn))
