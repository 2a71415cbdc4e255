/*
 * Makes a SAT library with the IPASIR interface, such as CaDiCaL, into a program for --exec.
 *
 *   cc -O2 -o cadical examples/ipasir.c -lcadical
 *   npm run bench -- pigeonhole --solvers fast --exec "cadical=./cadical"
 *
 * A line in:  a formula's one-line form
 * A line out: MODEL ns=N, or - ns=N. As for a module, the time runs from the parsed formula to the model
 */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void *ipasir_init(void);
void ipasir_add(void *solver, int literal);
int ipasir_solve(void *solver);
int ipasir_val(void *solver, int literal);
void ipasir_release(void *solver);

enum { SATISFIABLE = 10, UNSATISFIABLE = 20 };

static long long now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1000000000LL + time.tv_nsec;
}

/** `literals` has a 0 after each clause. */
static void answer(int variables, const int *literals, size_t count) {
  char *isTrue = calloc(variables + 1, 1);
  long long start = now();
  void *solver = ipasir_init();
  for (size_t at = 0; at < count; at++) ipasir_add(solver, literals[at]);
  int result = ipasir_solve(solver);
  for (int variable = 1; result == SATISFIABLE && variable <= variables; variable++) {
    isTrue[variable] = ipasir_val(solver, variable) > 0;
  }
  long long ns = now() - start;
  ipasir_release(solver);

  if (result != SATISFIABLE && result != UNSATISFIABLE) {
    fprintf(stderr, "the solver gave up, with the result %d\n", result);
    exit(1);
  }
  if (result == UNSATISFIABLE) printf("-");
  for (int variable = 1; result == SATISFIABLE && variable <= variables; variable++) {
    printf(variable > 1 ? ",%d" : "%d", isTrue[variable] ? variable : -variable);
  }
  printf(" ns=%lld\n", ns);
  fflush(stdout);
  free(isTrue);
}

int main(void) {
  char *line = NULL;
  size_t capacity = 0;
  for (ssize_t length; (length = getline(&line, &capacity, stdin)) > 0;) {
    int *literals = malloc(length * sizeof(int));
    size_t count = 0;
    char *at, *end;
    int variables = strtol(line, &at, 10);
    for (int literal = strtol(at, &end, 10); end > at; literal = strtol(at, &end, 10)) {
      literals[count++] = literal;
      at = end;
    }
    answer(variables, literals, count);
    free(literals);
  }
}
