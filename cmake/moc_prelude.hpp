// Qt's moc reads this before each header. It has no use for lists of fields, and in Qt 6.12 an empty one
// crashes it.

#include "base/fields.hpp"

#undef PARLOR_FIELDS
#define PARLOR_FIELDS(...)
