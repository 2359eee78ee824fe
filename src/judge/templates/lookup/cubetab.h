/* cubetab.h: dice and cubes up to rotation, by table lookup. C99 or C++.
 *
 * Nothing allocates, nothing needs linking, and any number of files may include this one.
 *
 *   cubetab_die_class    a die's class under rotation
 *   cubetab_handedness   whether a standard die is left- or right-handed
 *   cubetab_colorings    the cubes that fit what six faces see
 *   cubetab_same_cube    whether a rotation turns one cube into another
 *
 * For a shared library: cc -shared -fPIC -DCUBETAB_API= -x c cubetab.h -o libcubetab.so
 *
 * Names that start with cubetab_private_ may change between releases.
 */
#ifndef CUBETAB_H
#define CUBETAB_H

#include "lookup/handedness.h"
#include "lookup/colorings.h"
#include "lookup/same_cube.h"
#endif
