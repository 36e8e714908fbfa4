// Levels that the tests drop on the page.

/** Won by `rRR`, or with a detour of `du`, in 5 steps. */
export const CORRIDOR = `
#######
#@ $ .#
#     #
#######
Title: Corridor
`;

/** A hint for this takes seconds. */
export const CROWD = `
#######################
#                     #
# $ $ $ $ $ $ $ $ $ $ #
#  $ # $ # $ # $ # $  #
# $ $ $ $ $ $ $ $ $ $ #
#  # $ # $ # $ # $ #  #
# $ $ $ $ $ $ $ $ $ $ #
#  $ # $ # $ # $ # $  #
# $ $ $ $ $ $ $ $ $ $ #
#          @          #
########### ###########
#.........   .........#
#.........   .........#
#.........   .........#
#######################
Title: Crowd
`;
