/* The rows that name files: sprites, sounds, music and fonts; and the words. */
#include "presentation.h"

static const char *const blends[] = {"cover", "add", NULL};

static const hg_field sprite_fields[] = {
    {HG_FIELD(sprite_row, image, HG_FIELD_ASSET), .asset_kind = "image", .required = true,
     .help = "A PNG, JPEG, BMP, TGA, GIF or WebP under assets/. Its centre is the pivot."},
    {HG_FIELD(sprite_row, frames, HG_FIELD_INT), .min = 1, .max = 256, .initial = "1",
     .help = "How many frames lie side by side in the image."},
    {HG_FIELD(sprite_row, fps, HG_FIELD_FLOAT), .max = 240, .initial = "12", .unit = "frames/s",
     .help = "How fast they play."},
    {HG_FIELD(sprite_row, loop, HG_FIELD_BOOL), .initial = "true",
     .help = "False to stop on the last frame."},
    {HG_FIELD(sprite_row, in_step, HG_FIELD_BOOL),
     .help = "All on the field show the same frame, whatever their ages, as a beam's pieces must."},
    {HG_FIELD(sprite_row, pixels_per_unit, HG_FIELD_FLOAT), .min = 0.05, .max = 64, .initial = "2",
     .help = "Pixels of the image to one unit of the field; a lower number draws it larger."},
    {HG_FIELD(sprite_row, blend, HG_FIELD_KEYWORD), .keywords = blends,
     .help = "Whether it covers what is behind, or adds light to it."},
    {HG_FIELD(sprite_row, tint, HG_FIELD_COLOUR), .initial = "\"#ffffff\"",
     .help = "Multiplies its colours and its opacity."},
    {HG_FIELD(sprite_row, layer, HG_FIELD_INT), .max = 99, .initial = "50",
     .help = "Higher layers cover lower: ground 20, foes 40, shots 50, the player 60, effects 70, "
             "and from 90 the enemy's bullets, which cover every effect."},
    {HG_FIELD(sprite_row, spin, HG_FIELD_FLOAT), .min = -3600, .max = 3600, .unit = "degrees/s",
     .help = "Turns the picture alone."},
    {HG_FIELD(sprite_row, upright, HG_FIELD_BOOL),
     .help = "It does not turn with its entity, so that its painted light stays true."},
    {HG_FIELD(sprite_row, colour_blind, HG_FIELD_REFERENCE), .target = "sprites",
     .help = "Drawn in its place for a player who has switched colour-blind bullets on."},
    {0}};

const hg_table sprites_table = {"sprites", sizeof(sprite_row), sprite_fields, .cosmetic = true,
                                .help = "Pictures, still or animated."};

static const hg_field sound_fields[] = {
    {HG_FIELD(sound_row, file, HG_FIELD_ASSET), .asset_kind = "sound", .required = true,
     .help = "A WAV, AIFF, FLAC, MP3, Ogg Vorbis or Opus file under assets/."},
    {HG_FIELD(sound_row, volume, HG_FIELD_FLOAT), .max = 1, .initial = "0.3",
     .help = "1 is as recorded."},
    {HG_FIELD(sound_row, pitch, HG_FIELD_FLOAT), .min = 0.25, .max = 4, .initial = "1",
     .help = "2 is an octave up."},
    {HG_FIELD(sound_row, pitch_variation, HG_FIELD_FLOAT), .max = 0.5,
     .help = "Each playing is up to this share higher or lower."},
    {HG_FIELD(sound_row, voices, HG_FIELD_INT), .min = 1, .max = 16, .initial = "3",
     .help = "How many play at once before the oldest is cut."},
    {HG_FIELD(sound_row, jingle, HG_FIELD_BOOL),
     .help = "It plays from the centre, and the music fades under it."},
    {0}};

const hg_table sounds_table = {"sounds", sizeof(sound_row), sound_fields, .cosmetic = true,
                               .help = "Sound effects."};

static const hg_field music_fields[] = {
    {HG_FIELD(music_row, file, HG_FIELD_ASSET), .asset_kind = "music", .required = true,
     .help = "A file under assets/, in any format that a sound may have. It may carry loop tags."},
    {HG_FIELD(music_row, volume, HG_FIELD_FLOAT), .max = 1, .initial = "0.5",
     .help = "1 is as recorded."},
    {HG_FIELD(music_row, loop, HG_FIELD_BOOL), .initial = "true", .help = "False to play it once."},
    {0}};

const hg_table music_table = {"music", sizeof(music_row), music_fields, .cosmetic = true,
                              .help = "Pieces of music."};

static const hg_field font_fields[] = {
    {HG_LIST_FIELD(font_row, files, HG_FIELD_ASSET), .asset_kind = "font", .may_be_missing = true,
     .required = true, .min_count = 1, .max_count = 32,
     .help = "Each character comes from the first of these that has it. They are sought under "
             "assets/, then in the system's font folders."},
    {0}};

const hg_table fonts_table = {"fonts", sizeof(font_row), font_fields, .cosmetic = true,
                              .help = "Typefaces, each with its fallbacks."};

static const hg_field strings_fields[] = {
    {HG_FIELD(strings_row, name, HG_FIELD_TEXT), .required = true,
     .help = "The language's name, in that language."},
    {HG_LIST_FIELD(strings_row, locales, HG_FIELD_TEXT),
     .help = "System locales that start in this language, such as `zh_TW`, besides its own id."},
    {HG_FIELD(strings_row, thousands, HG_FIELD_TEXT), .initial = "\",\"",
     .help = "What goes between the thousands of a number."},
    {HG_KEYED_FIELD(strings_row, text, HG_FIELD_TEXT),
     .help = "The words for each key, with {placeholders}. A missing key falls back on the "
             "interface's `language`."},
    {0}};

const hg_table strings_table = {"strings",
                                sizeof(strings_row),
                                strings_fields,
                                .spreads_rows = true,
                                .root = true,
                                .cosmetic = true,
                                .help = "One row a language."};

const hg_text_entry *find_words(const strings_row *language, const char *key)
{
    return hg_entry_find(language->text.items, language->text.count, sizeof(hg_text_entry), key);
}
