"""Calls the function of a Python file for a solver process, and times it with its own clock.

Its argument is a JSON object that says which function. It answers once when the file has loaded, and then answers each
line of its input. python.ts has the form of the requests and the replies.
"""

import __future__
import ast
import builtins
import importlib
import json
import os
import random
import sys
import threading
import time
import traceback
import types

# LeetCode imports these for every solution.
MODULES = ["typing", "collections", "itertools", "functools", "heapq", "bisect", "math", "copy", "re", "string", "sys"]
MODULES_IN_FULL = MODULES[:7]
# The solver process hears of writes and calls in batches. They start small, so that a low limit stops a slow search.
BATCHES = (16, 4096)
SAMPLE_EVERY_S = 0.0005

# The file gets none of the streams that carry requests and replies. What it prints goes to standard error.
requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
errors = os.dup(2)
encode = json.JSONEncoder(skipkeys=True, allow_nan=False, default=lambda value: plain(value)).encode
decode = json.JSONDecoder().decode

writes = []
calls = 0
batch = BATCHES[0]


def plain(value):
    """What JSON can hold of a value that it does not know, such as numpy's."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if hasattr(value, "__len__") and hasattr(value, "__iter__") else str(value)


def fit_for_json(value):
    """JSON has no NaN, and no list that holds itself."""
    try:
        encode(value)
        return value
    except (ValueError, RecursionError):
        return {"python": repr(value)[:100]}


def reply(**message):
    replies.write(encode(message).encode() + b"\n")
    replies.flush()


def report():
    global calls, batch
    reply(writes=writes, calls=calls)
    writes.clear()
    calls, batch = 0, min(batch + BATCHES[0], BATCHES[1])


def on_call():
    global calls
    calls += 1
    if calls >= batch:
        report()


class Row(list):
    """A row of the board that notes what is written to it. A copy of it is a plain list."""

    def __setitem__(self, key, content):
        list.__setitem__(self, key, content)
        for column in range(len(self))[key] if isinstance(key, slice) else [key % len(self)]:
            cell = self[column]
            writes.append((self.first + column, cell if isinstance(cell, (int, str)) else plain(cell)))
        if len(writes) >= batch:
            report()

    def __reduce_ex__(self, protocol):
        return list, (), None, iter(self)


def watched(board):
    is_flat = not all(isinstance(row, list) for row in board)
    rows, cells = [Row(row) for row in ([board] if is_flat else board)], 0
    for row in rows:
        row.first, cells = cells, cells + len(row)
    return rows[0] if is_flat else rows


def definitions(node, scope=""):
    """Each function in the tree, under the name that outline.py gives it."""
    for child in ast.iter_child_nodes(node):
        is_named = isinstance(child, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef))
        if is_named and not isinstance(child, ast.ClassDef):
            yield scope + child.name, child
        yield from definitions(child, f"{scope}{child.name}." if is_named else scope)


def names_bound_by(statement):
    for node in ast.walk(statement):
        if isinstance(node, ast.alias):
            yield node.asname or node.name.partition(".")[0]
        elif isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            yield node.name
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id


class DemoReached(BaseException):
    """Ends a statement of the demo where it calls the function."""


class File:
    def __init__(self, path, copy, name, zeros, search=None):
        self.path, self.name, self.zeros = path, name, [0] * zeros
        with open(copy, "rb") as file:
            self.tree = ast.parse(file.read(), path)
        counted = dict(definitions(self.tree)).get(search)
        if counted:
            first = ast.Expr(ast.Call(ast.Name("__on_call__", ast.Load()), [], []))
            counted.body.insert(0, ast.fix_missing_locations(ast.copy_location(first, counted)))
        self.module = sys.modules["solution"] = types.ModuleType("solution")
        self.failures = []

    def run(self):
        """Runs each statement by itself, in silence, so that the demo may fail. Returns whether any read input."""
        names = vars(self.module)
        for module in map(importlib.import_module, MODULES):
            public = getattr(module, "__all__", dir(module)) if module.__name__ in MODULES_IN_FULL else []
            names.update({name: getattr(module, name) for name in public if not hasattr(builtins, name)})
            names.setdefault(module.__name__, module)
        names.update(__name__="solution", __file__=self.path, __on_call__=on_call)
        sys.path[0], sys.argv = os.path.dirname(self.path), [self.path]

        # Its input is one line, which is gone afterwards if it was read in any way.
        reading, writing = os.pipe()
        os.write(writing, b"\n")
        os.close(writing)
        os.dup2(reading, 0)
        with open(os.devnull, "w") as nowhere:
            print_to(nowhere.fileno())
        for statement in self.tree.body:
            self.run_statement(statement, names)
        print_to(errors)
        return os.read(reading, 1) == b""

    def run_statement(self, statement, names):
        def stop_demo(frame, *_):
            if frame.f_code.co_name == self.name.rpartition(".")[2] and frame.f_code.co_filename == self.path:
                raise DemoReached

        try:
            # Annotations are not evaluated, so they need no import.
            flags = __future__.annotations.compiler_flag
            code = compile(ast.Module([statement], []), self.path, "exec", flags)
            sys.settrace(stop_demo)
            exec(code, names)
        except BaseException as error:
            if not isinstance(error, DemoReached):
                self.failures.append((list(names_bound_by(statement)), error))
        finally:
            sys.settrace(None)

    def function(self):
        """A class gets a new object for each call."""
        *outer, key = self.name.split(".")
        holder = self.module
        if not hasattr(holder, [*outer, key][0]):
            raise NameError(f"name '{[*outer, key][0]}' is not defined")
        for name in outer:
            holder = getattr(holder, name)
        if outer and isinstance(vars(holder).get(key), types.FunctionType):
            return lambda *given: getattr(holder(), key)(*given)
        return getattr(holder, key)

    def failure(self, error):
        """A name that is missing is explained by the statement that should have defined it."""
        if isinstance(error, NameError):
            missing = {"*", *str(error).split("'")[1:2]}
            error = next((cause for names, cause in self.failures if missing.intersection(names)), error)
        folder = os.path.dirname(self.path)
        frames = [one for one in traceback.extract_tb(error.__traceback__) if os.path.dirname(one.filename) == folder]
        place = f"{os.path.basename(frames[-1].filename)}:{frames[-1].lineno}" if frames else None
        return {"kind": type(error).__name__, "text": str(error), "place": place}


def print_to(descriptor):
    flush()
    os.dup2(descriptor, 1)
    os.dup2(descriptor, 2)


def flush():
    sys.__stdout__.flush()
    sys.__stderr__.flush()


def copy_of(value):
    return [copy_of(one) for one in value] if isinstance(value, list) else value


def call(file, function, argument, seed):
    """One call. Only the call itself is on the clock."""
    random.seed(seed)
    ending, start = {"argument": argument}, time.perf_counter_ns()
    try:
        returned = function(argument, *file.zeros)
        # A generator does its work only as it is read. It may yield the same board each time, so that is copied.
        is_lazy = isinstance(returned, (types.GeneratorType, map, filter))
        ending["returned"] = [copy_of(one) for one in returned] if is_lazy else returned
        ending["ns"] = time.perf_counter_ns() - start
    except BaseException as error:
        ending["ns"] = time.perf_counter_ns() - start
        ending["threw"] = file.failure(error)
    return ending


def sample_stacks(thread, stacks, stop):
    """Notes the thread's frames that are inside a call of the function, from the outermost, until it is stopped."""
    last = time.perf_counter()
    while not stop.wait(SAMPLE_EVERY_S):
        frames = [frame for frame, _ in traceback.walk_stack(sys._current_frames()[thread])][::-1]
        codes = [frame.f_code for frame in frames]
        inside = codes[codes.index(call.__code__) :] if call.__code__ in codes else []
        own = [(code.co_name, code.co_filename, code.co_firstlineno) for code in inside if code.co_filename != __file__]
        now = time.perf_counter()
        if own and own[0][1] != random.__file__:
            stacks.append({"frames": own, "us": round((now - last) * 1e6)})
        last = now


def answer(file, function, argument, seed, repeats=1, isWatched=False, isSampled=False):
    stacks, stop = [], threading.Event()
    if isSampled:
        sys.setswitchinterval(SAMPLE_EVERY_S)
        sampler = threading.Thread(target=sample_stacks, args=(threading.get_ident(), stacks, stop))
        sampler.start()
    copies = [decode(encode(argument)) for _ in range(repeats)]
    endings = [call(file, function, watched(copy) if isWatched else copy, seed) for copy in copies]
    if isSampled:
        stop.set()
        sampler.join()
    flush()
    if writes or calls:
        report()
    is_random = random.getstate() != random.Random(seed).getstate()
    try:
        reply(endings=endings, isRandom=is_random, stacks=stacks)
    except (ValueError, RecursionError):
        endings = [{key: fit_for_json(value) for key, value in ending.items()} for ending in endings]
        reply(endings=endings, isRandom=is_random, stacks=stacks)


def main():
    file = File(**decode(sys.argv[1]))
    reads_input = file.run()
    try:
        function = file.function()
    except (NameError, AttributeError) as error:
        return reply(readsInput=reads_input, threw=file.failure(error))
    reply(readsInput=reads_input)
    for line in requests:
        answer(file, function, **decode(line.decode()))


main()
