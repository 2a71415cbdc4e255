"""Prints the outline of a Python file as JSON, with a digest of its code. outline.ts says what each member means.

The source comes on standard input, and the file's path is the argument. Nothing in the file is run.
"""

import ast
import hashlib
import json
import os
import sys

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


class Outliner:
    def __init__(self):
        self.functions = {}

    def visit(self, node, scope, calls, is_callable, in_class):
        """`scope` holds the names around the node, each with a dot after it. `calls` gets those that it makes."""
        if isinstance(node, ast.Call):
            calls.extend(calls_of(node))
        if is_named_lambda(node):
            self.add(scope + node.targets[0].id, node.value, calls, is_callable, in_class)
        elif isinstance(node, FUNCTIONS):
            self.add(scope + node.name, node, calls, is_callable, in_class)
        elif isinstance(node, ast.ClassDef):
            self.forget(scope + node.name)
            makers = [one for one in node.body if isinstance(one, FUNCTIONS) and one.name == "__init__"]
            takes_arguments = any(needed_by(one) > 1 for one in makers)
            for child in node.body:
                is_open = is_callable and (not takes_arguments or is_decorated(child, "staticmethod", "classmethod"))
                self.visit(child, f"{scope}{node.name}.", [], is_open, True)
        else:
            for child in ast.iter_child_nodes(node):
                self.visit(child, scope, calls, is_callable and not is_main_guard(node), in_class)

    def add(self, name, node, calls_around, is_callable, in_class):
        short_name = name.rpartition(".")[2]
        # It may be handed on and called under another name, so the function around it is taken to call it.
        calls_around.append(short_name)
        own = int(in_class and not is_decorated(node, "staticmethod"))
        calls = []
        self.forget(name)
        self.functions[name] = {
            "name": name,
            "isMethod": in_class,
            "calls": calls,
            "parameters": [one.arg for one in node.args.posonlyargs + node.args.args][own:],
            "needed": needed_by(node) - own,
            "isCallable": is_callable and not short_name.startswith("__"),
        }
        for child in ast.iter_child_nodes(node):
            self.visit(child, f"{name}.", calls, False, False)

    def forget(self, name):
        """A later definition replaces an earlier one, with all that it held."""
        self.functions = {key: one for key, one in self.functions.items() if not f"{key}.".startswith(f"{name}.")}


def calls_of(call):
    if isinstance(call.func, ast.Name):
        return [call.func.id]
    return [f".{call.func.attr}"] if isinstance(call.func, ast.Attribute) else []


def needed_by(function):
    return len(function.args.posonlyargs + function.args.args) - len(function.args.defaults)


def is_decorated(node, *names):
    return any(getattr(one, "id", None) in names for one in getattr(node, "decorator_list", []))


def is_named_lambda(node):
    return isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda) and isinstance(node.targets[0], ast.Name)


def is_main_guard(node):
    return isinstance(node, ast.If) and "'__main__'" in ast.dump(node.test)


def mentions_input(tree):
    called = [name for node in ast.walk(tree) if isinstance(node, ast.Call) for name in calls_of(node)]
    names = [getattr(node, "attr", getattr(node, "id", None)) for node in ast.walk(tree)]
    return "input" in called or "stdin" in names or "fileinput" in names


def add_to_digest(tree, folder, digest, seen):
    """Its code without comments or layout, and that of the files beside it that it imports."""
    digest.update(ast.dump(tree).encode())
    for node in ast.walk(tree):
        if not isinstance(node, (ast.Import, ast.ImportFrom)):
            continue
        for module in [getattr(node, "module", None) or "", *(alias.name for alias in node.names)]:
            path = os.path.join(folder, *module.split(".")) + ".py"
            if path in seen or not os.path.isfile(path):
                continue
            seen.add(path)
            with open(path, "rb") as file:
                try:
                    add_to_digest(ast.parse(file.read()), folder, digest, seen)
                except (SyntaxError, ValueError):
                    pass  # Importing it says what is wrong.


def main(path):
    try:
        tree = ast.parse(sys.stdin.buffer.read(), path)
    except (SyntaxError, ValueError) as error:
        line = getattr(error, "lineno", None)
        return {"flaw": f"{getattr(error, 'msg', error)} ({os.path.basename(path)}:{line or 1})"}
    outliner, digest = Outliner(), hashlib.sha256()
    outliner.visit(tree, "", [], True, False)
    add_to_digest(tree, os.path.dirname(path), digest, {path})
    outline = {"functions": list(outliner.functions.values()), "mentionsInput": mentions_input(tree)}
    return {"outline": outline, "code": digest.hexdigest()[:16]}


print(json.dumps(main(sys.argv[1])))
