name: pivot gate
description: Fails a change that makes a Moving Blocks solver wrong or slower

inputs:
  arguments:
    description: The files, and any options of `pivot gate`. Quote a name that has a space
    default: ''
  build:
    description: The commands that make the library which `arguments` names, one on each line
    default: ''
  base:
    description: The commit to compare with. By default, the target branch as it was merged
    default: ''
  undecided:
    description: What to do when the gate cannot tell, `warn` or `fail`
    default: warn

runs:
  using: composite
  steps:
    - id: prepare
      shell: bash
      run: '"$GITHUB_ACTION_PATH/gate" prepare'
    - id: cache
      uses: actions/cache/restore@v4
      with:
        path: ${{ steps.prepare.outputs.folder }}
        key: ${{ steps.prepare.outputs.key }}
    - shell: bash
      run: '"$GITHUB_ACTION_PATH/gate" build'
    # Saved before the gate runs, so that a failing change does not cost the next run a build.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ steps.prepare.outputs.folder }}
        key: ${{ steps.prepare.outputs.key }}
    - shell: bash
      env:
        ARGUMENTS: ${{ inputs.arguments }}
        BUILD_COMMANDS: ${{ inputs.build }}
        BASE: ${{ inputs.base }}
        UNDECIDED: ${{ inputs.undecided }}
        PULL_REQUEST_HEAD: ${{ github.event.pull_request.head.sha }}
        MERGE_GROUP_BASE: ${{ github.event.merge_group.base_sha }}
        BEFORE_PUSH: ${{ github.event_name == 'push' && github.event.before || '' }}
      run: '"$GITHUB_ACTION_PATH/gate" run'
