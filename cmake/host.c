// The program that `perch dev` starts. The engine loads the game's code, and again after each edit.
int perch_dev_host(int argument_count, char **arguments);

int main(int argument_count, char **arguments) {
    return perch_dev_host(argument_count, arguments);
}
