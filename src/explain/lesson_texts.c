#include "explain/lesson_texts.h"

#define NO_INNER_CHAIN                                                                            \
    " The shortest one in this example needs no inner chain; 'sudoku help nested-dynamic-chain' " \
    "shows one."

const LessonText lesson_texts[TECHNIQUE_COUNT] = {
    [LAST_OPEN_CELL] =
        {"....94537.7..5.9149457.1268698123475753.4.821...5786931....574..3....15....41.386",
         "A row, column or box with one empty cell lacks one digit, which goes there."},
    [HIDDEN_SINGLE] =
        {"12.8.9653.6.3..182583621794436..8.21291..3..88752143693.....2.6..2.36.1.6...82.3.",
         "If a digit has one place left in a row, column or box, it goes there. Take a digit, and "
         "follow the lines of those already in the grid to see which cells of a box they leave."},
    [NAKED_SINGLE] =
        {"3.8.521..5.2.413.67...9.5.22395786144...6.2.88...2.9..12..3786..87.15423..328.7.1",
         "A cell that sees eight different digits must be the ninth. Try the cells where crowded "
         "rows and columns cross."},
    [POINTING] =
        {"53.4.278.8..31.425.4275839...4231.58.5.8..2...285..1..4...25813213.8754..85143.72",
         "If a box has a digit only in one row or column, that line gets the digit inside the box, "
         "and so nowhere else. Look in each box for a digit with two or three places in line."},
    [CLAIMING] =
        {"62...17547.142536.3547..1.2216.7.8454..5.267.5.7..42..143.5.92.962.4.5..8752..43.",
         "If a row or column has a digit only in one box, that box gets the digit on that line, "
         "and so nowhere else. It is pointing the other way round."},
    [DIRECT_POINTING] =
        {"53.4.278.8..31.425.4275839...4231.58.5.8..2...285..1..4...25813213.8754..85143.72",
         "If a box has a digit only in one line, the rest of that line cannot have it. It is "
         "direct if that at once leaves the digit one place in another box, so that it needs no "
         "pencil marks."},
    [DIRECT_CLAIMING] =
        {"53.4.278.8..31.425.4275839...4231.58.5.8..2...285..1..4...25813213.8754..85143.72",
         "If a line has a digit only in one box, the rest of that box cannot have it. It is direct "
         "if that at once leaves the digit one place in another line. An easier step is always "
         "there too."},
    [NAKED_PAIR] =
        {"523147.8.817596.3.69428315736.9.....48.67139..7943....95.3.4...73.8...4..487.9563",
         "Two cells of a row, column or box that have the same two candidates, and no others, use "
         "both up. No other cell there can have either. Look for twins among the cells with two "
         "candidates."},
    [NAKED_TRIPLE] =
        {"137...6896841792535293684719.6.3..2.3.29..14.8.....93.2......94463.9251.79.54..62",
         "Three cells of a row, column or box with only three candidates between them use all "
         "three up, so no other cell there can have them. No cell need have all three: {1,2}, "
         "{2,3} and {1,3} will do."},
    [NAKED_QUAD] =
        {"....6.....8..4.26.625138749267485...593.1.874148793.2..5..2..37..2.7.45..7635.1.2",
         "Four cells of a row, column or box with only four candidates between them use all four "
         "up, so no other cell there can have them. Start from the cells with the fewest "
         "candidates."},
    [HIDDEN_PAIR] =
        {"....34.58..8725.344531.87.25.68.3..1.8...1..5..15.2.87.6245.813835216479..438.526",
         "If two digits can go only in the same two cells of a row, column or box, they fill both, "
         "and those cells lose their other candidates. Note the digits with two places, and "
         "compare the places."},
    [HIDDEN_TRIPLE] =
        {"..7643.5..6.1.94.343.5.2.....89257...7.814......736.9.784251369293467.8..5.398247",
         "If three digits can go only in three cells of a row, column or box, they fill all three, "
         "and those cells lose their other candidates. No digit need be in all three."},
    [HIDDEN_QUAD] =
        {".1.7.26..4.916583.6..8.9....479135...9.4263.....58794.9.43.128.1.26.8...78.2941..",
         "If four digits can go only in four cells of a row, column or box, they fill all four, "
         "and those cells lose their other candidates. The other empty cells then form a naked "
         "set."},
    [DIRECT_HIDDEN_PAIR] =
        {"14963852727.519...58.4279..758162439..4375..2321..4...8372.6.9..15..32.8..2..1...",
         "Two digits that can go only in the same two cells of a row, column or box fill both. It "
         "is direct if that at once leaves a third digit one place there."},
    [DIRECT_HIDDEN_TRIPLE] =
        {"....9.8471973..25648..72391..1..796..64...732.7....18.753...4182194..673648713529",
         "Three digits that can go only in three cells of a row, column or box fill them all. It "
         "is direct if that at once leaves a fourth digit one place there."},
    [X_WING] = {"735914286..67285344283657....465.37.6..43......318.46.3.2.91647.67.431...4.276..3",
                "If two rows have a digit only in the same two columns, one row takes it in each "
                "column, and the rest of both columns cannot have it. Rows and columns may change "
                "roles. Look at one digit at a time, for lines where it has two places."},
    [SWORDFISH] =
        {".48..6..7.6..4..8.75..3.416875691342623.8...191432576829....1..581.7.62.43...28.5",
         "If three rows have a digit only in three columns, those columns get it in those rows, "
         "and nowhere else. A row may have just two of the three places. Rows and columns may "
         "change roles."},
    [JELLYFISH] =
        {".9..8..13.819.35643.56.189.16.83.925.382..176..21.6348.13..2.898..3.9.5...94.863.",
         "If four rows have a digit only in four columns, those columns get it in those rows, and "
         "nowhere else. It is an X-wing with four lines each way."},
    [FINNED_X_WING] =
        {"8791..564416578...2..694178..4.16782..7285.4112874.6...81..74..7..4..81..4.8.1.37",
         "This would be an X-wing but for some more places in one box, the fins. Either a fin has "
         "the digit or the X-wing holds. So a cell that the X-wing would clear, and that sees "
         "every fin, cannot have it."},
    [FINNED_SWORDFISH] =
        {".34918.575.734219..9.567.43.4...63.9..94.3.8.3...29..49..6354...5.294.3.423781965",
         "This would be a swordfish but for some more places in one box, the fins. Either a fin "
         "has the digit or the swordfish holds. So a cell that the swordfish would clear, and that "
         "sees every fin, cannot have it."},
    [FINNED_JELLYFISH] =
        {".7.39......3.25.9759.17.43....7.9583.582437.993785.2.438...79..71.98234...953..7.",
         "This would be a jellyfish but for some more places in one box, the fins. Either a fin "
         "has the digit or the jellyfish holds. So a cell that the jellyfish would clear, and that "
         "sees every fin, cannot have it."},
    [SKYSCRAPER] =
        {"8....5613.6518.2791.76..4585819..346..6831795.7.4561827..56892..5.3..86.6.8...53.",
         "Two parallel lines have two places each for a digit, and one place of each lies on a "
         "line across. Those two cannot both have it, so one of the other two does. A cell that "
         "sees both of these cannot."},
    [TWO_STRING_KITE] =
        {"..8941...94.2578.6.2568349.372864..9816795342594132678..7.1..6.....2..8...947....",
         "A row and a column have two places each for a digit, and one place of each lies in the "
         "same box. Those two cannot both have it, so one of the far ends does. A cell that sees "
         "both ends cannot."},
    [TURBOT_FISH] =
        {"1...7.56.75.2.61..86.3514.7687...2.141....7362..16784.5287..6143716..9..94651.37.",
         "Two rows, columns or boxes have two places each for a digit, and a place of one sees a "
         "place of the other. Those cannot both have it, so one of the far ends does. A cell that "
         "sees both ends cannot."},
    [EMPTY_RECTANGLE] =
        {"..2.564.9.69.4.251.4592...66.127...5..8.6...2.24.896174876.5.232.37.8564.56432..8",
         "A box has a digit only in one row and one column, so if it is not in the one it is in "
         "the other. Find a line with two places for it, of which one lies in that row. Either the "
         "other place has the digit, or that column has it inside the box. Rows and columns may "
         "change roles."},
    [REMOTE_PAIR] =
        {"862795341...86.927..91.2658..5.1.87368.2.7195..7.58264..8.2...9....89..6396.71.82",
         "In a chain of cells that have the same two candidates, each seeing the next, the digits "
         "alternate. The ends of a chain of four, six or eight cells differ, so a cell that sees "
         "both ends can have neither digit."},
    [W_WING] = {".4.65713..7.31984.3.124876........2...3.2..98.2...4.5.537162984.1.983576..9475213",
                "Two cells have the same two candidates, x and y. If both were y, some row, column "
                "or box would have no place left for y. So one of them is x, and a cell that sees "
                "both cannot be."},
    [XY_WING] =
        {".6429.31..3.1.4..5.9.8.34..329546781748321.5.6157892344569....3.8.4.....97.6...4.",
         "A cell with two candidates x and y, the pivot, sees a cell with x and z and a cell with "
         "y and z. Whichever the pivot is, one of those two is z, so a cell that sees both cannot "
         "be. Look among the cells with two candidates."},
    [XYZ_WING] =
        {"1...6.7.96.9...1.57..1.9.68967541283218.9....3.....91.4918..6.25369128748724.6.91",
         "A cell with the candidates x, y and z sees a cell with x and z and a cell with y and z. "
         "One of the three is z, so a cell that sees all three cannot be."},
    [UNIQUE_RECTANGLE] =
        {".3685742...8...35.2.531.768.54.8.132..324..766.2.31.94.61.9.287..7...915..917.643",
         "If four cells in two rows, two columns and two boxes held only two digits, these could "
         "change places, and the puzzle would have two solutions. So one of the corners has some "
         "other digit. Look for the same two candidates twice in a line."},
    [HIDDEN_RECTANGLE] =
        {"261843597437529..69..761243.239.74611746.2..96..1.47....6.1897....4756..7...96...",
         "Four cells in two rows, two columns and two boxes cannot hold only x and y, or the "
         "puzzle would have two solutions. If one corner has just x and y, and the row and column "
         "of the opposite corner have x only in the rectangle, then y in that corner would bring "
         "this about."},
    [UNIQUE_LOOP] =
        {"..6375....3561..7..7.9.8536......36552..36984643859721.59.63..771.58.69336..9..52",
         "A ring of six or more cells, with two in each row, column and box that it touches, "
         "cannot hold only two digits: they could change places, and the puzzle would have two "
         "solutions. So one of its cells has some other digit."},
    [BUG] = {"2..598.63.356..9...69317..5..6.7.8...9.18.6..78.456.396.8.3..1.91.8.5..6.24761.98",
             "If every empty cell had two candidates, and every candidate two places in its row, "
             "column and box, there would be two solutions or none. So a candidate that breaks "
             "this pattern is true. Look for it late, when all cells but one are down to two."},
    [SUE_DE_COQ] =
        {"2318596476753.....8947615324.963.7..7.2...3..3....7...1....62535....3918923518476",
         "Take two or three cells where a line crosses a box, with two candidates more than cells. "
         "Add a cell of the line with two of those, and a cell of the box with two others. Now "
         "there are as many digits as cells, and none can be used twice, so each is used. No "
         "other cell of its line or its box can have it."},
    [SIMPLE_COLORING] =
        {".6.15.9.7.974..1655..76924...9815.7.8..39752.7536248199..57.4.1.7.9...52..52..79.",
         "Wherever a digit has two places in a row, column or box, give them different colours, "
         "and go on from those. One colour has the digit in all its cells. A cell that sees both "
         "colours cannot have it, and a colour that sees itself is the false one."},
    [X_CHAIN] =
        {".61...8972...6.5343..8..2618.649.1.3.4362.7.99.....4.6732516948.5.93.6.26.....3.5",
         "A chain on one digit. Each strong link joins its only two places in a row, column or "
         "box, and a weak link leads on to a place that sees the last. If the first place lacks "
         "the digit, the last has it, so a cell that sees both cannot."},
    [XY_CHAIN] =
        {".91..8657..7..1298...7..341.5.6.7813178325964..318.572.1.8..7......761..725913486",
         "A chain of cells with two candidates, each seeing the next. If the first is not z it is "
         "its other digit, which forces the next, and so on until the last is z. One end is z, so "
         "a cell that sees both cannot be."},
    [AIC] = {"8.7.243....5.83.7.36.571..9789435......2987342..167598...8492.7...756.43.7.3129..",
             "Two candidates have a strong link (=) if one must be true: they are the only two of "
             "a cell, or a digit's only two places in a row, column or box. They have a weak link "
             "(-) if they cannot both be true. In a chain of these in turn, from a strong link to "
             "a strong link, one end is true. A candidate that would rule out both ends is false."},
    [GROUPED_AIC] =
        {"562.1..393.7.9..61..163.5...7..61..323687.91.15492367862.1..3..413.....67..3461.2",
         "An alternating inference chain (see 'sudoku help aic') in which the places of a digit "
         "where a line crosses a box act as one: it is somewhere in the group, or nowhere in it. "
         "Look for lines and boxes whose places fall into two such parts."},
    [ALS_XZ] = {"72.......19..6....3648.712.23..85.41.8.4..2...4..7...36.3.284978.9.463524.2..9618",
                "An almost locked set is some cells of a row, column or box with one candidate "
                "more than cells. If it loses one digit, it uses all the others. If two such sets "
                "cannot both have x, one of them does without it. So any other digit z that they "
                "share is in one of them, and a cell that sees all their z's cannot have it."},
    [ALS_XY_WING] =
        {"2.8.46..5..78.56...65..1...7495.3...1824.75..6532..7.4..4.5.2615.16.248..261.435.",
         "An XY-wing of almost locked sets (see 'sudoku help als-xz'). The middle set cannot do "
         "without both x and y, so it takes x from one outer set or y from the other. That set "
         "then uses all its other digits, so a digit that the outer sets share is in one of them."},
    [ALIGNED_PAIR] =
        {"965372481713.8.925428951...19473825638..251.9..21.983.2..8..5.....2.3..88..5.7.12",
         "List the ways to fill two cells. Strike out each that repeats a digit where they see "
         "each other, or takes both candidates of a cell that sees them both. A candidate that is "
         "in none of the ways left is false."},
    [ALIGNED_TRIPLE] =
        {".6..4.158..3.587465847612....283546.65...4...3486..5.....4..9.5..5.9...44..582.7.",
         "List the ways to fill three cells. Strike out each that repeats a digit where they see "
         "each other, or takes all candidates of a cell that sees all three. A candidate that is "
         "in none of the ways left is false."},
    [X_CYCLE] =
        {"..4.1...939.487.12.17.9....97..58324532974.6...8.3.95778..23..6..376928.62.84...3",
         "A ring of places of one digit, in which every second link joins its only two places in a "
         "row, column or box. Every second place has the digit, one way or the other, so a cell "
         "that sees a place of each kind cannot."},
    [Y_CYCLE] =
        {"6.2....519....146.3.1..5.977..4.2.151......2442.15.78.8135...4.564329178297814536",
         "A ring of cells with two candidates, in which each digit forces the next. It can be "
         "filled in only two ways, so a candidate that both of them rule out is false."},
    [MIXED_CYCLE] =
        {"8.5.9173.793.86...21.7359.89873.2...5...1738.3.1.48...4721.98.363..241..15..732..",
         "A ring in which each candidate forces the next, through cells with two candidates and "
         "digits with two places. It can be filled in only two ways, so a candidate that both of "
         "them rule out is false."},
    [MIXED_CHAIN] =
        {"135624879..8.9..43.4.....52....19734.73...961491376285314968527......3166..1..498",
         "Suppose something of a candidate, and follow one line of consequences through cells with "
         "two candidates and digits with two places. If that ends in the opposite, the supposition "
         "is wrong."},
    [NISHIO] = {".5.78......7.4..5.64...57.9..2863..5514972836386451297.695.8.....56249...2..9756.",
                "Suppose that a digit is in one of its places, and fill in that digit alone "
                "wherever it is forced. If some row, column or box is left with no place for it, "
                "the supposition is wrong."},
    [MULTIPLE_CHAINS] =
        {"2.8.46..5..78.56...65..1...7495.3...1824.75..6532..7.4..4.5.2615.16.248..261.435.",
         "Try each candidate of a cell, or each place of a digit in a row, column or box, and "
         "follow a line of consequences from it. One of the cases is true, so whatever they all "
         "lead to is true."},
    [DYNAMIC_CHAIN] =
        {".14..82..862..39...3721..8639.78..42.483.1....7594.....2....3..4831...5..5..3..2.",
         "Suppose something, and go on filling in singles, keeping all that has followed so far. A "
         "contradiction shows the supposition wrong, and what follows in every case is true. It is "
         "close to trial and error."},
    [DYNAMIC_CHAIN_PLUS] =
        {".69.....1...5...2.2....1..7.7...5.8.....12..44..3......9.......3..1..6...25.8.7..",
         "A dynamic forcing chain (see 'sudoku help dynamic-chain') that may also use pointing, "
         "claiming, pairs and X-wings under its supposition."},
    [NESTED_CHAIN] =
        {".69.....1...5...2.2....1..7.7...5.8.....12..44..3......9.......3..1..6...25.8.7..",
         "A dynamic forcing chain (see 'sudoku help dynamic-chain') that may use a simple chain "
         "under its supposition. This and the other nested chains are for rating the very hardest "
         "puzzles, with --full, more than for playing." NO_INNER_CHAIN},
    [NESTED_MULTIPLE_CHAINS] =
        {".69.....1...5...2.2....1..7.7...5.8.....12..44..3......9.......3..1..6...25.8.7..",
         "A nested chain (see 'sudoku help nested-chain') whose inner chains may also try each "
         "candidate of a cell, or each place of a digit." NO_INNER_CHAIN},
    [NESTED_DYNAMIC_CHAIN] =
        {".69.....1...5...2.2....1..7.7...5.8.....12..44..3......9.......3..1..6...25.8.7..",
         "A nested chain (see 'sudoku help nested-chain') whose inner chains are dynamic: one "
         "supposition within another."},
    [DOUBLY_NESTED_CHAIN] =
        {".14..82..862..39...3721..8639.78..42.483.1....7594.....2....3..4831...5..5..3..2.",
         "A nested chain (see 'sudoku help nested-chain') whose inner chains may be nested chains "
         "themselves." NO_INNER_CHAIN},
    [GUESS] = {".6429.31..3.1.4..5.9.8.34..329546781748321.5.6157892344569....3.8.4.....97.6...4.",
               "Where no technique applies, the digit is taken from the solution. By hand, try a "
               "candidate and take it back if it fails. Very few puzzles come to this: the example "
               "only shows the form, and could be solved without."},
};
