/* Plays many seeds at once, for search and stats. A test holds it to the engine, seed for seed.
 *
 * Games run side by side in LANES, in plain loops that the compiler turns into vector
 * instructions. So there are no branches on a game's own state: a mask of all ones or all zeros
 * picks between values instead. The whole body is inlined once for each instruction set.
 */
#include <stddef.h>
#include <stdint.h>

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif
#define INLINE static inline __attribute__((always_inline))
#define EACH(lane) for (int lane = 0; lane < LANES; lane++)
#define MASK(condition) (-(uint32_t)(condition))

enum { LANES = 128, HOURS = 12, PILES = 13, KING = 13, CARDS = 52, RED = 16 };

/* These two mirror the structures in compiled.py. */
typedef struct {
    int32_t colours, reuses, second_chance; /* the rule set's row */
    int32_t must_win, must_lose, fewest_turned, most_turned, fewest_loops, most_loops;
    int32_t must_play; /* if not, the loops alone decide whether a seed matches */
} Question;

typedef struct {
    uint64_t *seeds;           /* takes the matching seeds, unless it is null */
    uint64_t found, wins;      /* how many matched, and how many of those that were played won */
    uint64_t games[CARDS + 1]; /* those that were played, by cards turned */
} Answer;

typedef uint8_t Bytes[LANES];
typedef uint32_t Words[LANES];

/* The dealer */

INLINE uint64_t mix(uint64_t z) {
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9u;
    z = (z ^ z >> 27) * 0x94D049BB133111EBu;
    return z ^ z >> 31;
}

/* draw * size >> 32, worked in halves so that no lane needs more than 32 bits. */
INLINE uint32_t scaled(uint32_t draw, uint32_t size) {
    return ((draw >> 16) * size + ((draw & 0xFFFF) * size >> 16)) >> 16;
}

/* The first `count` cards dealt, as places in the pack. No deck is shuffled: each card is traced
 * back through the earlier swaps, since comparing bytes is far cheaper than gathering them. */
INLINE void deal(const uint64_t *restrict seeds, int count, Bytes *restrict cards) {
    uint64_t state[LANES];
    Bytes swaps[CARDS];
    EACH(g) state[g] = mix(seeds[g]);
    for (int i = 0; i < count; i++) {
        Words draws;
        EACH(g) draws[g] = (uint32_t)(mix(state[g] += 0x9E3779B97F4A7C15u) >> 32);
        EACH(g) swaps[i][g] = (uint8_t)(i + scaled(draws[g], (uint32_t)(CARDS - i)));
    }
    for (int i = 0; i < count; i++) {
        Bytes place;
        EACH(g) place[g] = swaps[i][g];
        for (int k = i - 1; k >= 0; k--)
            EACH(g) place[g] = place[g] == swaps[k][g] ? (uint8_t)k : place[g];
        EACH(g) cards[i][g] = place[g];
    }
}

/* place % 13 + 1, with no division. */
INLINE uint8_t rank_of(uint8_t place) {
    place -= place >= 26 ? 26 : 0;
    return (uint8_t)(place - (place >= 13 ? 12 : -1));
}

/* The first 12 cards are the hours' bottom cards. Each hour in turn is taken out of the picture,
 * and the arrows that led to it go on to where it led. One that leads to itself closes a loop. */
INLINE void count_loops(const uint64_t *restrict seeds, uint8_t *restrict loops) {
    Bytes arrows[HOURS];
    deal(seeds, HOURS, arrows);
    for (int i = 0; i < HOURS; i++) EACH(g) arrows[i][g] = rank_of(arrows[i][g]);
    Bytes hour; /* the same in every lane; as a plain counter, clang would compare it in 64 bits */
    EACH(g) loops[g] = 0, hour[g] = HOURS;
    for (int last = HOURS - 1; last >= 0; last--) {
        Bytes onward;
        EACH(g) onward[g] = (uint8_t)(arrows[last][g] - hour[g]);
        EACH(g) loops[g] += onward[g] == 0;
        for (int i = 0; i < last; i++)
            EACH(g) arrows[i][g] += onward[g] & -(arrows[i][g] == hour[g]);
        EACH(g) hour[g]--;
    }
}

/* The rules */

typedef struct {
    Words piles[PILES];  /* a byte to a card, top card lowest: its rank, plus RED */
    Words at;            /* the pile to turn from, as the bit 1 << pile, or 0 after the end */
    Words turned, kings;
    Words clashed_early; /* whether some rank's first two cards had the same colour */
} Games;

INLINE void lay_out(const uint64_t *restrict seeds, Games *restrict games) {
    Bytes cards[CARDS];
    deal(seeds, CARDS, cards);
    for (int i = 0; i < CARDS; i++)
        EACH(g) cards[i][g] = rank_of(cards[i][g]) | ((uint8_t)(cards[i][g] - 13) < 26 ? RED : 0);
    for (int p = 0; p < PILES; p++)
        EACH(g) games->piles[p][g] = cards[p][g] << 24 | cards[p + 13][g] << 16 |
                                     cards[p + 26][g] << 8 | cards[p + 39][g];
    EACH(g) games->at[g] = 1u << KING;
    EACH(g) games->turned[g] = games->kings[g] = games->clashed_early[g] = 0;
}

/* Plays on until every game is over. An empty pile gives the card 0, which leads nowhere.
 * A card's own bit is 1 << card, so one word can hold the colour on top of every pile. */
INLINE void turn_cards(Games *restrict games, int colours, int waste) {
    Words open, on_top, once, twice;
    EACH(g) open[g] = 0x3FFE, on_top[g] = once[g] = twice[g] = 0;
    for (uint32_t playing = 1; playing;) {
        playing = 0;
        EACH(g) {
            uint32_t at = games->at[g], pile = 0;
#pragma GCC unroll 13
            for (int p = 0; p < PILES; p++) {
                uint32_t cards = games->piles[p][g], taken = cards & MASK(at == 2u << p);
                games->piles[p][g] = cards ^ taken ^ taken >> 8;
                pile |= taken;
            }
            uint32_t card = pile & 31, rank = card & 15, next = (1u << rank) & ~1u;
            games->turned[g] += card != 0;
            if (colours) {
                uint32_t own = 1u << card, either = 0x10001u << rank;
                uint32_t clash = MASK((on_top[g] & own & ~1u) != 0);
                on_top[g] = (on_top[g] & ~either) | own;
                next &= ~clash;
                if (waste) { /* stay at this pile after a clash, and go clockwise past empty ones */
                    games->clashed_early[g] |= clash & own & ~twice[g];
                    twice[g] |= once[g] & either;
                    once[g] |= either;
                    games->kings[g] += rank == KING;
                    open[g] &= ~(at & MASK(pile >> 8 == 0));
                    uint32_t ahead = open[g] & -(next | (at & clash));
                    ahead |= open[g] & MASK(ahead == 0);
                    next = ahead & -ahead & MASK(games->kings[g] < 4);
                }
            }
            playing |= games->at[g] = next;
        }
    }
}

/* A restart from the fullest pile. A swap with it turns as many cards, so this serves for both. */
INLINE void choose_fullest(Games *restrict games) {
    Words most;
    EACH(g) most[g] = 0;
    for (int p = 0; p < HOURS; p++) EACH(g) {
        uint32_t cards = games->piles[p][g];
        uint32_t size = (cards != 0) + (cards >> 8 != 0) + (cards >> 16 != 0) + (cards >> 24 != 0);
        uint32_t fuller = MASK(size > most[g]);
        most[g] ^= (most[g] ^ size) & fuller;
        games->at[g] ^= (games->at[g] ^ 2u << p) & fuller;
    }
}

/* The reuses need no playing. Two always empty the waste, and one does unless a rank's first two
 * cards had the same colour: docs/odds.md shows why. */
INLINE void play(const Question *q, const uint64_t *restrict seeds, int count, Answer *answer) {
    Games games;
    lay_out(seeds, &games);
    if (q->reuses) turn_cards(&games, 1, 1);
    else if (q->colours) turn_cards(&games, 1, 0);
    else for (int round = 0; round <= q->second_chance; round++) {
        if (round) choose_fullest(&games);
        turn_cards(&games, 0, 0);
    }
    for (int g = 0; g < count; g++) {
        int turned = (int)games.turned[g];
        int won = (turned == CARDS) & !(q->reuses == 1 && games.clashed_early[g]);
        answer->games[turned]++;
        answer->wins += (uint64_t)won;
        if (!answer->seeds) continue;
        answer->seeds[answer->found] = seeds[g];
        answer->found += (uint64_t)((turned >= q->fewest_turned) & (turned <= q->most_turned) &
                                    (won >= q->must_win) & !(won & q->must_lose));
    }
}

/* The cheap test comes first: loops take 12 draws, where a game takes all 52 and then its play.
 * An alternating win has no loop either, so a search for one deals only one seed in 13 in full. */
INLINE void survey(const Question *q, uint64_t start, uint64_t count, Answer *answer) {
    uint64_t waiting[2 * LANES] = {0};
    int held = 0;
    const uint8_t fewest = (uint8_t)q->fewest_loops, spread = (uint8_t)(q->most_loops - fewest);
    for (uint64_t done = 0; done < count; done += LANES) {
        uint64_t seeds[LANES];
        Bytes loops = {0};
        const int lanes = count - done < LANES ? (int)(count - done) : LANES;
        EACH(g) seeds[g] = start + done + (uint64_t)g;
        if (spread < HOURS) count_loops(seeds, loops);
        for (int g = 0; g < lanes; g++) {
            waiting[held] = seeds[g];
            held += (uint8_t)(loops[g] - fewest) <= spread;
        }
        while (held >= LANES || (held && done + LANES >= count)) {
            const int ready = held < LANES ? held : LANES;
            if (q->must_play) play(q, waiting, ready, answer);
            else for (int g = 0; g < ready; g++) answer->seeds[answer->found++] = waiting[g];
            held -= ready;
            for (int g = 0; g < held; g++) waiting[g] = waiting[ready + g];
        }
    }
}

/* Writes each seed on a line, and returns the length. `text` needs 21 bytes for each.
 * The seeds ascend, so most of them share all but their last four digits with the one before. */
EXPORT uint64_t write_seeds(const uint64_t *seeds, uint64_t count, char *text) {
    char head[16] = {0}, *end = text;
    uint64_t head_value = 0;
    int head_length = 0;
    for (uint64_t i = 0; i < count; i++) {
        const uint64_t high = seeds[i] / 10000;
        const unsigned low = (unsigned)(seeds[i] % 10000);
        if (high != head_value) {
            head_value = high, head_length = 0;
            for (uint64_t left = high; left; left /= 10) head_length++;
            uint64_t left = high;
            for (int at = head_length; at--; left /= 10) head[at] = (char)('0' + left % 10);
        }
        __builtin_memcpy(end, head, sizeof head);
        end += head_length;
        if (high || low >= 1000) *end++ = (char)('0' + low / 1000);
        if (high || low >= 100) *end++ = (char)('0' + low / 100 % 10);
        if (high || low >= 10) *end++ = (char)('0' + low / 10 % 10);
        *end++ = (char)('0' + low % 10);
        *end++ = '\n';
    }
    return (uint64_t)(end - text);
}

/* One copy for each instruction set. `answer->seeds` must have room for `count` seeds. */

#define COPY(name, ...)                                                                        \
    EXPORT __VA_ARGS__ void survey_##name(const Question *q, uint64_t start, uint64_t count,   \
                                          Answer *answer) {                                    \
        survey(q, start, count, answer);                                                       \
    }

COPY(portable, __attribute__((noinline)))

#ifdef __x86_64__
#include <cpuid.h>

COPY(avx2, __attribute__((target("avx2"))))
COPY(avx512, __attribute__((target("avx512f,avx512dq,avx512bw,avx512vl"))))

/* How many of the three copies this machine can run. The system must save the registers too. */
EXPORT int usable_copies(void) {
    unsigned a, b, c, d, saved;
    if (!__get_cpuid(1, &a, &b, &c, &d) || !(c & bit_OSXSAVE)) return 1;
    __asm__("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
    if (!__get_cpuid_count(7, 0, &a, &b, &c, &d) || !(b & bit_AVX2) || (saved & 6) != 6) return 1;
    const unsigned wide = bit_AVX512F | bit_AVX512DQ | bit_AVX512BW | bit_AVX512VL;
    return (b & wide) == wide && (saved & 0xE0) == 0xE0 ? 3 : 2;
}
#else
EXPORT int usable_copies(void) { return 1; }
#endif
