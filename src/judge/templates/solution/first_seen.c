/* Lists the classes that occur in the order of their first dice, and returns how many there are. */
static int first_seen(const char *classes, size_t dice, char order[30]) {
    int count = 0;
    for (size_t die = 0; die < dice; die++)
        if (memchr(order, classes[die], (size_t)count) == NULL) order[count++] = classes[die];
    return count;
}

