OPT = -O2
OBJECTS = $(patsubst src/%.c,out/%.o,$(wildcard src/*.c))

out/librobot.a: $(OBJECTS)
	$(AR) rcs $@ $^

out/%.o: src/%.c $(wildcard include/*/*.h) Makefile
	mkdir -p out
	$(CC) $(OPT) -g -Iinclude -c -o $@ $<
