/* Orders keys, and rows that start with their key. */
static inline int cubetab_private_compare_keys(const void *a, const void *b) {
    long first = *(const long *)a, second = *(const long *)b;
    return (first > second) - (first < second);
}

