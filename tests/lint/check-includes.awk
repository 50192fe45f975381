# Reads lines of `folder PATH` and `file PATH` from check-includes.sh, and prints each fault.
# A module is x.c with x.h, or either alone.

function complain(text) {
    print text
    failed = 1
}

function top_folder(name) {
    sub(/\/.*/, "", name)
    return name
}

function folder_of(path) {
    sub(/\/[^\/]*$/, "", path)
    return path
}

function module_of(path) {
    return substr(path, 1, length(path) - 2)
}

function read_layers(    line, words, count, i) {
    while ((getline line <layers) > 0) {
        count = split(line, words)
        if (count == 0 || words[1] ~ /^#/)
            continue
        listed[words[1]] = 1
        if (!(("src/" words[1]) in is_folder))
            complain(layers ": src/" words[1] " is listed, but missing")
        for (i = 1; i <= count; i++)
            allowed[words[1], words[i]] = 1
    }
}

function count_module(path) {
    if (module_of(path) in is_module)
        return
    is_module[module_of(path)] = 1
    module_count[folder_of(path)]++
}

function check_folder(folder) {
    if (folder_of(folder) == "src" && folder != "src" && !(substr(folder, 5) in listed))
        complain(folder ": not listed in " layers)
    if (module_count[folder] > MOST_MODULES)
        complain(folder ": " module_count[folder] " modules, but at most " MOST_MODULES " are allowed")
}

# A kernel such as isa/avx2.c includes the engine, which includes isa/avx2.h. So there the two files
# count as two modules, and any other ring through the header is still found.
function node_of(path) {
    return path ~ /^src\/solve\/lanes\/isa\/[^\/]*\.c$/ ? path : module_of(path)
}

function add_edge(from, to, place) {
    if (from == to || (from, to) in edge_place)
        return
    edge_place[from, to] = place
    edges[from, ++edge_count[from]] = to
}

# <name> is a system header, unless the project has one of that name.
function check_include(path, place, name, is_quoted,    header, layer) {
    header = ("src/" name) in is_file ? "src/" name : "include/" name
    if (!(header in is_file)) {
        if (is_quoted || (top_folder(name) in listed))
            complain(place ": " name " is not in src or include")
        return
    }
    layer = path ~ /^src\// ? top_folder(substr(path, 5)) : "include"
    if (!((layer, top_folder(name)) in allowed) && !((layer, name) in allowed))
        complain(place ": " layer " may not include " name)
    add_edge(node_of(path), node_of(header), place)
}

function check_file(path,    line, number, name) {
    if (folder_of(path) == "src")
        complain(path ": not in a folder")
    while ((getline line <path) > 0) {
        number++
        if (!sub(/^[ \t]*#[ \t]*include[ \t]*/, "", line))
            continue
        name = substr(line, 2)
        sub(/[">].*/, "", name)
        check_include(path, path ":" number, name, line !~ /^</)
    }
    close(path)
}

# A depth-first search. An edge back to a module on the trail closes a ring.
function find_rings(node, depth,    i, next_node) {
    trail[depth] = node
    depth_of[node] = depth
    visited[node] = 1
    for (i = 1; i <= edge_count[node]; i++) {
        next_node = edges[node, i]
        if (depth_of[next_node])
            report_ring(depth_of[next_node], depth)
        else if (!(next_node in visited))
            find_rings(next_node, depth + 1)
    }
    depth_of[node] = 0
}

function report_ring(first, last,    i, to) {
    complain("a ring of modules:")
    for (i = first; i <= last; i++) {
        to = trail[i < last ? i + 1 : first]
        complain("  " edge_place[trail[i], to] ": includes " to ".h")
    }
}

BEGIN { MOST_MODULES = 20 }

{ path = substr($0, length($1) + 2) }
$1 == "folder" { is_folder[folders[++folder_count] = path] = 1 }
$1 == "file" { is_file[files[++file_count] = path] = 1; count_module(path) }

END {
    read_layers()
    for (n = 1; n <= folder_count; n++)
        check_folder(folders[n])
    for (n = 1; n <= file_count; n++)
        check_file(files[n])
    for (n = 1; n <= file_count; n++)
        if (!(node_of(files[n]) in visited))
            find_rings(node_of(files[n]), 1)
    exit failed
}
