#include "lookup/layout.h"
#include "lookup/visions.h"
/* How many cubes fit `vision` up to rotation: 0, 1, or 2 that are mirror images. Writes them to
 * `cubes` as strings in `layout`.
 *
 * A vision is six words of five capitals with single spaces between them. Each word is a face's
 * colour and then its four neighbours', as in "OZZZZ ZOZZZ ZZOZZ ZZZOZ ZZZZO ZZZZZ". A line end
 * may follow, as fgets leaves it. */
CUBETAB_API int cubetab_colorings(const char *vision, const char *layout, char cubes[2][7]) {
    int places[6];
    char found[2][7];
    if (vision == NULL || cubes == NULL) return CUBETAB_INVALID;
    if (!cubetab_private_places(layout, "UFRBLD", places)) return CUBETAB_INVALID;
    for (int i = 0; i < 35; i++)
        if (i % 6 == 5 ? vision[i] != ' ' : vision[i] < 'A' || vision[i] > 'Z') return CUBETAB_INVALID;
    if (vision[35 + strspn(vision + 35, "\r\n")] != '\0') return CUBETAB_INVALID;

    int count = cubetab_private_colorings(vision, found);
    for (int cube = 0; cube < count; cube++) {
        for (int i = 0; i < 6; i++) cubes[cube][places[i]] = found[cube][i];
        cubes[cube][6] = '\0';
    }
    return count;
}

