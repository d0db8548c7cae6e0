// The card of the entity that has been clicked.
#include "workbench/ui/pen.h"

#include <perch/machine.h>
#include <perch/sprites.h>

enum { CARD_WIDTH = 150, MOST_ROWS = 32 };

typedef struct Card {
    PerchCaption names[MOST_ROWS], values[MOST_ROWS];
    int count;
    const PerchLanguage *language;
} Card;

// A row without a value is left out.
static void add(Card *card, const char *name, const char *value) {
    if (value[0] && card->count < MOST_ROWS) {
        card->names[card->count] = perch_caption_of(name);
        card->values[card->count++] = perch_caption_of(value);
    }
}

static void add_pair(Card *card, const char *name, float first, const char *between, float second) {
    add(card, name,
        perch_caption_format("%s%s%s", perch_pen_number(first).text, between,
                             perch_pen_number(second).text)
            .text);
}

// The names of the bits that are set, from the lowest.
static void add_bits(Card *card, const char *name, unsigned bits, const char *names) {
    PerchCaption list = {{0}};
    for (PerchSpan rest = perch_span_of(perch_say(card->language, names)); rest.length;
         bits >>= 1) {
        PerchSpan word = perch_span_take_item(&rest);
        if (bits & 1) {
            list = perch_caption_format("%s%s%.*s", list.text, list.text[0] ? ", " : "",
                                        PERCH_SHOW(word));
        }
    }
    add(card, name, list.text);
}

static void add_physics(Card *card, const PerchWorld *world, PerchEntity entity) {
    PerchVec2 position = perch_entity_position(world, entity);
    PerchVec2 velocity = perch_body_velocity(world, entity);
    PerchCollider collider = perch_collider(world, entity);
    PerchBody body = perch_body(world, entity);
    add_pair(card, PERCH_WORDS("position"), position.x, ", ", position.y);
    if (collider.box.width > 0) {
        add_pair(card, PERCH_WORDS("hit box"), collider.box.width, " × ", collider.box.height);
        add(card, PERCH_WORDS("layers, mask"),
            perch_caption_format("0x%x, 0x%x", (unsigned)collider.layers, (unsigned)collider.mask)
                .text);
        add_bits(card, PERCH_WORDS("collider"),
                 (collider.surface & 3u) |
                     (unsigned)(collider.round << 2 | collider.trigger << 3 | collider.off << 4),
                 PERCH_WORDS("solid, one way, round, trigger, off"));
    }
    if (perch_mover_is(&world->movers[perch_index_of(world, entity)], PERCH_HAS_BODY)) {
        add_pair(card, PERCH_WORDS("velocity"), velocity.x, ", ", velocity.y);
        add_pair(card, PERCH_WORDS("acceleration"), body.acceleration.x, ", ", body.acceleration.y);
        add_bits(card, PERCH_WORDS("body"),
                 (unsigned)(body.weightless | body.ghost << 1 | body.climbing << 2),
                 PERCH_WORDS("weightless, ghost, climbing"));
        add_bits(card, PERCH_WORDS("contacts"), perch_body_contacts(world, entity),
                 PERCH_WORDS("below, above, left, right, slope, one way, hazard, squeezed"));
    }
}

static void add_life(Card *card, PerchRun *run, PerchEntity entity) {
    const PerchWorld *world = &run->world;
    const PerchSprite *sprite = perch_sprite(world, entity);
    PerchHealth health = perch_health(world, entity);
    if (perch_machine_state(run, entity) >= 0) {
        add(card, PERCH_WORDS("state"),
            perch_say_format(card->language, "%s, %d ticks", perch_machine_state_name(run, entity),
                             perch_machine_ticks(run, entity))
                .text);
    }
    if (health.maximum) {
        add_pair(card, PERCH_WORDS("health"), (float)health.current, " / ", (float)health.maximum);
    }
    if (health.invincible_ticks) {
        add(card, PERCH_WORDS("invincible"),
            perch_say_count(card->language, health.invincible_ticks, "%d tick", "%d ticks",
                            health.invincible_ticks)
                .text);
    }
    if (sprite) {
        bool is_asset = sprite->asset >= 0 && sprite->asset < run->game->assets.count;
        add(card, PERCH_WORDS("sprite"),
            is_asset ? perch_path_name(run->game->assets.items[sprite->asset].file)
                     : perch_say(card->language, "its tile"));
        add(card, PERCH_WORDS("clip"), perch_clip_name(world, entity));
    }
}

static void describe(PerchRun *run, void *entity) {
    run->game->workbench.describe(run, *(const PerchEntity *)entity);
}

static void fill(Card *card, PerchRun *run, PerchEntity entity) {
    const PerchObject *object = perch_entity_object(&run->world, entity);
    PerchObservation own = {0};
    add(card, PERCH_WORDS("name"), perch_entity_name(&run->world, entity));
    add(card, PERCH_WORDS("tag"), perch_entity_tag(&run->world, entity));
    if (object) {
        add(card, PERCH_WORDS("map object"),
            perch_caption_format("%d %s", object->id, object->class_name).text);
    }
    add_physics(card, &run->world, entity);
    add_life(card, run, entity);
    if (run->game->workbench.describe) {
        run->observation = &own;
        perch_run_errand(run, PERCH_PHASE_OBSERVE, "workbench.describe", describe, &entity);
        run->observation = NULL;
    }
    for (int i = 0; i < own.count; i++) {
        PerchNumberText number = perch_pen_number(own.items[i].number);
        add(card, own.items[i].name, own.items[i].word ? own.items[i].word : number.text);
    }
}

void perch_dev_ui_draw_inspected(PerchDevUi *ui) {
    PerchRun *run = ui->run;
    PerchEntity entity = ui->inspected;
    if (!entity || !perch_entity_exists(&run->world, entity)) {
        return;
    }
    Card card = {.language = perch_pen_language(ui)};
    fill(&card, run, entity);
    PerchBox surround = ui->layout.surround;
    PerchVec2 at = perch_dev_ui_to_screen(ui, perch_entity_position(&run->world, entity));
    bool on_the_right = at.x / ui->layout.unit < surround.width * 0.6f;
    PerchBox box = {
        on_the_right ? surround.width - CARD_WIDTH - 4 : 3, 3, CARD_WIDTH,
        perch_min((float)card.count * perch_pen_row_height(ui) + 19, surround.height - 6)};
    PerchPhrase title =
        perch_say_format(perch_pen_language(ui), "Entity %u, kind %d", (unsigned)(uint32_t)entity,
                         perch_entity_kind(&run->world, entity));
    PerchFlow flow = {ui, perch_pen_part(ui, box, title.text), 1};
    for (int i = 0; i < card.count; i++) {
        perch_pen_row(&flow, card.names[i].text, card.values[i].text, PERCH_INK_TEXT);
    }
}
